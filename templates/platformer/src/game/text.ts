import { defineText } from 'oraksil/browser';

export const text = defineText({
  en: {
    title: 'Tangerine Trail',
    tagline: 'Gather tangerines across Jeju, and find your pony',
    arcadeHint: 'From the shore to the top of Hallasan. Land on anything without spikes',
    together: 'Together',
    togetherHint: 'Two players, on one keyboard or with gamepads',
    move: 'Run and climb',
    jump: 'Jump',
    firstLevel: 'Start at',
    coast: 'Canola Coast',
    cave: 'Lava Tube',
    peak: 'Hallasan',
    checkpoint: 'Checkpoint!',
    cleared: 'Found you!',
  },
  ko: {
    title: '감귤 올레',
    tagline: '제주를 누비며 귤을 모으고 조랑말을 찾아요',
    arcadeHint: '바닷가에서 한라산 꼭대기까지! 가시 없는 적은 밟을 수 있어요',
    together: '둘이서',
    togetherHint: '키보드 하나나 게임패드로 둘이 함께해요',
    move: '달리기와 오르기',
    jump: '점프',
    firstLevel: '시작할 곳',
    coast: '유채꽃 바닷가',
    cave: '용암 동굴',
    peak: '한라산',
    checkpoint: '체크포인트!',
    cleared: '찾았다!',
  },
});
