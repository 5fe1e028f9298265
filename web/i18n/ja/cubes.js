// Model-translated.
export default {
  "cubes.kind": "キューブの種類",
  "cubes.tray": "手元の盤面",
  "cubes.whereIsMark": "{number}/9 マス目：印はどの面ですか？",
  "cubes.topAndFront": "{number}/9 マス目：上の面と手前の面の色は？",
  "cubes.markAt": "印：{place}",
  "cubes.lying": "上が{top}、手前が{front}",
  "cubes.empty": "空き",
  "cubes.scramble": "崩す",
  "cubes.fromHere": "この盤面から始める",
  "cubes.dice": "6 色のキューブやサイコロなら、上にしたい面を印とみなします。",
  "cubes.unknown": "未入力",
  "cubes.clear": "盤面を消す",
  "cubes.edit": "盤面を直す",
  "cubes.slipped":
    "おもちゃと画面が合わなくなったら、「この盤面から始める」を押して、違うマスを直してください。",

  "kind.marked": "1 面に印",
  "kind.contest": "3 色",

  "place.top": "上",
  "place.bottom": "下",
  "place.front": "手前",
  "place.back": "奥",
  "place.left": "左",
  "place.right": "右",
};
