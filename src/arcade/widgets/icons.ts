import { mirror, outline, pixels, recolour } from 'oraksil';

const gold = outline(
  pixels(`
    rrR...Bbb
    .rrR.Bbb.
    ..rrRbb..
    ...yya...
    ..yyyaa..
    .yywyaao.
    .ywwwaao.
    .yywyaao.
    .yaaaaoo.
    ..aaaoo..
    ...ooo...`),
);

export const medalArt = [recolour(gold, 'wyao', 'escD'), recolour(gold, 'yao', '123'), gold];
export const noMedalArt = recolour(gold, 'wyaorRbB', '44555555');

export const pauseIcon = mirror(pixels('.ww. .ww. .ww. .ww. .ww. .ww. .ww. .ww.'));
export const playIcon = pixels('.ww..... .www.... .wwwww.. .wwwwww. .wwwwww. .wwwww.. .www.... .ww.....');
export const fullScreenIcon = mirror(pixels('www. w... w... .... .... w... w... www.'));
export const homeIcon = mirror(pixels('...w ..ww .www wwww .www .ww. .ww. .ww.'));

export const joystick = outline(
  pixels(`
    ..prr..
    .pwrrR.
    .prrrR.
    .rrrRR.
    ..RRR..
    ...1...
    ...2...
    ...2...
    .44345.
    4455555`),
);

const button = outline(pixels('.yyy. ywyya ayyao .ooo.'));
export const buttonArt = [button, recolour(button, 'yao', 'ibB'), recolour(button, 'yao', 'prR')];

export const coinDoor = pixels(`
  3333333333333334
  355555555555555k
  35kkkkk55kkkkk5k
  35kaoak55kaoak5k
  35kakok55kakok5k
  35kakok55kakok5k
  35kouuk55kouuk5k
  35kkkkk55kkkkk5k
  355555555555555k
  3555k44k5555255k
  4kkkkkkkkkkkkkkk`);
