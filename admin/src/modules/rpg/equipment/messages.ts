import { defineMessages } from '../../../ui';

export const usePlacementText = defineMessages(
  'placement',
  {
    facings: 'Facings',
    placed: '{{placed}} of {{all}} facings',
    summary: 'right {{offsetX}}, down {{offsetY}}, scale {{scale}}, {{rotation}}°',
    piece: 'The piece, facing {{facing}}',
    hint: 'Drag the piece, its corner to scale it, or its knob to turn it. With the keyboard, arrows move it, + and − scale it, [ and ] turn it, and Shift takes larger steps.',
    unplaced: 'Not placed',
    noPicture: 'Give the piece a picture to see it here.',
    brokenPicture: 'The picture of the piece could not be loaded.',
    copy: 'Copy from',
    mirror: 'Mirror from',
    everywhere: 'Use for all facings',
    clear: 'Clear',
  },
  {
    facings: '朝向',
    placed: '{{placed}}/{{all}} 个朝向',
    summary: '向右 {{offsetX}}，向下 {{offsetY}}，缩放 {{scale}}，{{rotation}}°',
    piece: '朝{{facing}}时的装备',
    hint: '拖动装备可移动，拖动右下角可缩放，拖动圆点可旋转。使用键盘时，方向键移动，+ 和 − 缩放，[ 和 ] 旋转，按住 Shift 可加大步长。',
    unplaced: '未摆放',
    noPicture: '为装备设置图片后即可在此预览。',
    brokenPicture: '无法加载装备的图片。',
    copy: '复制自',
    mirror: '镜像自',
    everywhere: '应用到所有朝向',
    clear: '清除',
  },
);
