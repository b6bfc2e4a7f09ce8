<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="cave" tilewidth="16" tileheight="16" tilecount="84" columns="12">
 <image source="cave-tiles.png" width="192" height="112"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="slopeUp"/>
 <tile id="5" type="slopeDown"/>
 <tile id="6" type="gentleUpLow"/>
 <tile id="7" type="gentleUpHigh"/>
 <tile id="8" type="gentleDownHigh"/>
 <tile id="9" type="gentleDownLow"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="oneWay"/>
 <tile id="29" type="oneWay"/>
 <tile id="30" type="oneWay"/>
 <tile id="31" type="ladder"/>
 <tile id="32" type="hazard">
  <animation>
   <frame tileid="32" duration="180"/>
   <frame tileid="33" duration="180"/>
   <frame tileid="34" duration="180"/>
   <frame tileid="35" duration="180"/>
  </animation>
 </tile>
 <tile id="33" type="hazard"/>
 <tile id="34" type="hazard"/>
 <tile id="35" type="hazard"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="44" type="hazard"/>
 <tile id="57">
  <animation>
   <frame tileid="57" duration="480"/>
   <frame tileid="58" duration="480"/>
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="59" duration="480"/>
   <frame tileid="64" duration="480"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="edge" tile="1">
   <wangcolor name="ground" color="#63c74d" tile="1" probability="1"/>
   <wangtile tileid="0" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="1" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="24" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="26" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="0,0,0,0,0,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
