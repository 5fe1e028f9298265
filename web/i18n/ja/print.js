// Model-translated.
export default {
  "print.working": "冊子を作成中",
  "print.progress": "問題を解いています：{done} / {total}",
  "print.cancel": "キャンセル",
  "print.failed": "問題集を読み取れなかったため、冊子を作れませんでした。",

  "print.rules": "隣のキューブを空きマスへ転がして、上の面を目標に合わせます。",
  "print.sides": "キューブは真上から見た図で、中央が上の面、周りが側面です。",
  "print.start": "スタート",
  "print.after": "{count} 手後",
  "print.arrows": "矢印 1 つが 1 手で、キューブが進む向きを表します。",
};
