"""What a booklet says, by language. Chinese and Japanese are model-translated."""

_ENGLISH = {
    "tag": "en",
    "name": "Cubic Eight-Puzzle",
    "set_up": "Set eight cubes on a 3 × 3 tray as the start shows. The dashed cell is empty.",
    "roll": "A roll tips a cube into the empty cell beside it, so that another face comes up.",
    "aim": "Make the tops match the target, empty cell included, in as few rolls as you can.",
    "bands": "A cube from above: its top, with its four sides around it.",
    "contest": "White, red and blue. Opposite faces are alike.",
    "marked": "The marked face, the face opposite it, and a plain face.",
    "any": "Any face will do.",
    "start": "Start",
    "target": "Target",
    "yours": "Your rolls",
    "answers": "Answers",
    "reading": "Each arrow is one roll, in the direction in which the cube travels, with the tray "
    "lying as it is printed. Only one cube can roll that way. Read from left to right; the groups "
    "of five only help you to keep your place.",
    "example": "Here {arrow} rolls the cube on the left of the empty cell to the right.",
    "one_roll": "1 roll",
    "rolls": "{count} rolls",
    "solved": "The start already shows the target.",
    "only": "the only shortest solution",
    "several": "one of {count:,} shortest solutions",
}
_CHINESE = {
    "tag": "zh-Hans",
    "name": "立体八数码",
    "set_up": "按“起始”图把八个方块摆在 3 × 3 的棋盘上，虚线格留作空位。",
    "roll": "每一步把空位旁的一个方块滚进空位，它的另一面就会朝上。",
    "aim": "用尽量少的步数，使各顶面和空位都与“目标”图一致。",
    "bands": "俯视的方块：中间是顶面，四周是四个侧面。",
    "contest": "白、红、蓝。相对的两面同色。",
    "marked": "有标记的面、它的对面、空白的面。",
    "any": "任意一面均可。",
    "start": "起始",
    "target": "目标",
    "yours": "你的步骤",
    "answers": "答案",
    "reading": "棋盘按图中的方向摆放。每个箭头是一步，表示方块滚动的方向；能朝该方向滚动的方块"
    "只有一个。从左往右读，五步一组只是为了便于对照。",
    "example": "图中的 {arrow} 表示把空位左边的方块向右滚。",
    "one_roll": "1 步",
    "rolls": "{count} 步",
    "solved": "初始状态已经与目标一致。",
    "only": "唯一的最短解",
    "several": "{count:,} 个最短解之一",
}
_JAPANESE = {
    "tag": "ja",
    "name": "キューブ8パズル",
    "set_up": "3 × 3 の盤に 8 個のキューブを「スタート」のとおりに置きます。点線は空きマスです。",
    "roll": "空きマスの隣のキューブをそこへ転がすのが 1 手で、別の面が上になります。",
    "aim": "できるだけ少ない手数で、上の面と空きマスを「目標」に合わせてください。",
    "bands": "真上から見たキューブ。中央が上の面、周りが側面です。",
    "contest": "白・赤・青。向かい合う面は同じ色です。",
    "marked": "印の面、その反対の面、無地の面。",
    "any": "どの面でも可。",
    "start": "スタート",
    "target": "目標",
    "yours": "あなたの手順",
    "answers": "解答",
    "reading": "盤は図と同じ向きに置きます。矢印 1 つが 1 手で、キューブが進む向きを表します。"
    "その向きに転がせるキューブは 1 個だけです。左から右へ読みます。5 手ごとの区切りは目印です。",
    "example": "図の {arrow} は、空きマスの左のキューブを右へ転がす手です。",
    "one_roll": "1 手",
    "rolls": "{count} 手",
    "solved": "最初から目標どおりです。",
    "only": "唯一の最短解",
    "several": "最短解 {count:,} 通りのうちの 1 つ",
}

WORDS = {"en": _ENGLISH, "zh": _CHINESE, "ja": _JAPANESE}
