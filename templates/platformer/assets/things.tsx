<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="32" tileheight="32" tilecount="40" columns="8" objectalignment="bottom">
 <image source="sprites.png" width="256" height="160"/>
 <tile id="0" type="start"/>
 <tile id="15" type="crab"/>
 <tile id="17" type="boar"/>
 <tile id="19" type="urchin"/>
 <tile id="25" type="tangerine"/>
 <tile id="28" type="heart"/>
 <tile id="29" type="checkpoint"/>
 <tile id="32" type="goal"/>
</tileset>
