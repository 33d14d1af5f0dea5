### Model-translated from the English file of the same name.

## Directions

direction-up = 上
direction-right = 右
direction-down = 下
direction-left = 左
direction-backwards = 後ろ
direction-gravity = 重力の方向
direction-onwards = 進行方向

## Topics of words

topic-verbs = 動詞
topic-winning = クリア
topic-blocking = ふさぐ
topic-destroying = こわす
topic-moving = 移動
topic-turning = 向き
topic-conditions = 条件
topic-nouns = 特別な名詞
topic-other = その他の性質
topic-looks = 見た目
topic-colours = 色
topic-letters = 文字

## A reaction in words

describe-reaction = { $is_once ->
    [true] { $occasion }、{ $outcome }（1ライフに1回）。
   *[false] { $occasion }、{ $outcome }。
}
describe-when = { $clauses }とき
describe-while = { $clauses }間
describe-and-some = { $thing }がある状態で、{ $clauses }
describe-and-none = { $thing }がない状態で、{ $clauses }
describe-after = 「{ $event }」が起きたあとで、{ $clauses }
describe-not-after = 「{ $event }」が起きないうちに、{ $clauses }

## Things in a description

describe-thing-you = あなた
describe-thing-it = それ
describe-thing-touched = ふれた相手
describe-thing-something = 何か
describe-thing-anything = あらゆるもの
describe-thing-goal = ゴール
describe-thing-except = { $exception }以外の{ $thing }
describe-thing-on = { $subject }と同じマスの{ $thing }
describe-thing-ahead = { $subject }の前の{ $thing }
describe-thing-adjacent = { $subject }のとなりの{ $thing }
describe-thing-around = { $subject }のまわりの{ $thing }

## Events

describe-event-player-touch = あなたが{ $thing }にふれる
describe-event-touch = { $thing }が{ $other }にふれる
describe-event-destroyed = { $thing }がこわれる
describe-event-present = { $thing }が盤面にある
describe-event-deaths = ミスが{ $count }回になる
describe-event-move = あなたが{ $direction }へ動く
describe-event-clock = 時計が{ $count }未満になる
describe-event-turn = 1ターン過ぎる
describe-event-turns = さらに{ $count }ターン過ぎる
describe-event-rule = { $id }が発動する
describe-event-other-rule = 別のルールが発動する
describe-event-formed = 「{ $sentence }」ができる
describe-event-broken = 「{ $sentence }」がくずれる
describe-event-play = あなたが操作する
describe-event-start = ライフが始まる
describe-event-intent = 何かが自分で動こうとする
describe-event-step = 何かが1歩進む
describe-event-blocked = 何かがふさがれる
describe-event-moved = 何かが1歩進み終える

## Outcomes

describe-outcome-grant = { $thing }に「{ $property }」が付きます
describe-outcome-revoke = { $thing }から「{ $property }」が外れます
describe-outcome-deadly = { $thing }が危険になります
describe-outcome-safe = { $thing }が安全になります
describe-outcome-hidden = { $thing }が隠れます
describe-outcome-locked = { $thing }がロックされます
describe-outcome-unlocked = { $thing }のロックが外れます
describe-outcome-disappear = { $thing }が消えます
describe-outcome-appear = { $thing }が現れます
describe-outcome-become = { $thing }が{ $noun }に変わります
describe-outcome-jump-next = { $thing }が次の{ $place }へ飛びます
describe-outcome-jump = { $thing }が別の場所へ飛びます
describe-outcome-fall = { $thing }が落ちます
describe-outcome-slide = { $thing }が{ $direction }へすべります
describe-outcome-step = { $thing }が{ $direction }へ1歩進みます
describe-outcome-spawn = { $thing }の場所に{ $noun }が現れます
describe-outcome-gravity = 上下が入れかわります

## Observations

observation-and = { $first }と{ $second }
observation-at = { $cause }で何かが起きました。
observation-passed = { $cause }から{ $affected }へ何かが伝わりました。
observation-somewhere = どこかで何かが変わりました。
observation-to = { $affected }に何かが起きました。

## The player's guesses

claim-safe = { $subject }は安全
claim-dangerous = { $subject }は危険
claim-teleports = { $subject }にふれるとワープする
claim-makes-dangerous = { $subject }にふれると{ $object }が危険になる
claim-makes-safe = { $subject }にふれると{ $object }が安全になる
claim-removes = { $subject }にふれると{ $object }が消える
claim-affects = { $subject }にふれると{ $object }に何かが起きる

## How a guess stands

standing-untested = 未検証
standing-supported = 根拠あり
standing-contradicted = 反例あり

## Trials

trial-touch = { $is_dead ->
    [true] { $subject }にふれて、やられました
   *[false] { $subject }にふれて、無事でした
}
trial-touch-after = { $is_dead ->
    [true] { $subject }のあと{ $object }にふれて、やられました
   *[false] { $subject }のあと{ $object }にふれて、無事でした
}
trial-touch-without = { $is_dead ->
    [true] { $subject }にふれずに{ $object }にふれて、やられました
   *[false] { $subject }にふれずに{ $object }にふれて、無事でした
}
trial-teleport = { $is_so ->
    [true] { $subject }にふれると、ワープしました
   *[false] { $subject }にふれても、ワープしませんでした
}
trial-removal = { $is_so ->
    [true] { $subject }にふれると、{ $object }が消えました
   *[false] { $subject }にふれても、{ $object }は消えませんでした
}
trial-pulse = { $is_so ->
    [true] { $subject }にふれると、{ $object }へパルスが走りました
   *[false] { $subject }にふれても、{ $object }へパルスは走りませんでした
}

## Why a pattern rule matched, or did not

why-skipped = 一致しましたが、スキップされました：{ $reason }。
why-matched = 一致しました。
why-unmatched = 一致しませんでした。
why-no-sentence = このルールでXにできるものを主語とする「{ $verb }」の文がありませんでした。
why-idle = { $is_conditional ->
    [true] このパスは実行されませんでした：{ $reason }。または、`condition` が成り立ちませんでした。
   *[false] このパスは実行されませんでした：{ $reason }。
}
why-idle-start = このターンにはライフが始まりませんでした
why-idle-intent = 自分で動くものがありませんでした
why-idle-step = 進む予定のものがありませんでした
why-idle-blocked = ふさがれたものがありませんでした
why-idle-moved = 進んだものがありませんでした
why-idle-refused = その前にターンが無効になりました

## Where a pattern rule failed

why-place-board = 盤面
why-place-cell = { $cell }
why-unmet-thing = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $place }には { $part } に合うものがありません。
   *[false] { $place }には { $part } に合うものがありません。
}
why-unmet-arrow = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $place }のものは { $part } のとおりに動いていません。
   *[false] { $place }のものは { $part } のとおりに動いていません。
}
why-unmet-facing = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $place }のものは { $part } のとおりの向きではありません。
   *[false] { $place }のものは { $part } のとおりの向きではありません。
}
why-unmet-float = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $place }のものは { $part } に合いますが、`&` では「浮く」かどうかも同じである必要があります。
   *[false] { $place }のものは { $part } に合いますが、`&` では「浮く」かどうかも同じである必要があります。
}
why-unmet-absence = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $place }にあるもののせいで { $part } が成り立ちません。
   *[false] { $place }にあるもののせいで { $part } が成り立ちません。
}
why-unmet-edge = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、ボックス { $part } が盤面の端に合いません。
   *[false] ボックス { $part } が盤面の端に合いません。
}
why-unmet-heading = このターンでは、{ $part } はその方向になりません。
why-unmet-order = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $part } が成り立ちません。
   *[false] { $part } が成り立ちません。
}
why-unmet-comparison = { $is_turned ->
    [true] ルールを{ $direction }向きにすると、{ $part } が成り立ちません。値は{ $left }と{ $right }です。
   *[false] { $part } が成り立ちません。値は{ $left }と{ $right }です。
}

## What a match of a pattern does, in the Why panel

trace-thing = { $cell }の{ $name }
trace-change = { $thing }：{ $deeds }
trace-and = { $first }、{ $second }
trace-already = { $name }はすでに{ $cell }にあります
trace-win = 「あなた」が残っていればクリア
trace-cancel = ターンを取り消し
deed-intends = { $is_sliding ->
    [true] ふさがれるまで{ $direction }へ進む予定
   *[false] { $direction }へ進む予定
}
deed-goes-along = { $is_sliding ->
    [true] ふさがれるまで{ $direction }へ同行
   *[false] { $direction }へ同行
}
deed-sent = { $is_sliding ->
    [true] ふさがれるまで{ $direction }へ移動
   *[false] { $direction }へ移動
}
deed-faces = { $direction }向きに変更
deed-marked = { $is_so ->
    [true] 「{ $property }」を付与
   *[false] 「{ $property }」を解除
}
deed-destroyed = 消去
deed-jumps = { $cell }へジャンプ
deed-becomes = { $name }に変化
deed-halted = 停止
deed-made = { $cell }に出現
trace-counter = { $counter }が{ $before }から{ $after }に変化
skip-claimed = 先の一致が{ $thing }を使っています
skip-test = 順番が来たとき `{ $test }` が成り立ちませんでした
skip-chance = このルールは、一致のうち1つだけを適用します

## Why a turn is too complex

limit-readings = 重なった単語の読み方が{ $count }通りをこえています
limit-rules = ルールが{ $count }個をこえています
limit-entities = ものが{ $count }個をこえています
limit-rounds = リアクションが{ $count }周をこえて続いています
limit-repeats = { $count }回実行しても落ち着きません
limit-phases = { $count }フェーズ後もものが動いています
limit-bodies = { $count }個をこえるものが押したり引いたりし合っています
limit-copies = 「手本は」でまねるルールが{ $count }個をこえています
limit-effort = 計算が{ $count }ステップをこえます
limit-loop = ルールが無限ループになっています
limit-rule-repeats = ルール { $rule } が落ち着きません：{ $count }回実行されました
limit-rule-phases = ルール { $rule } が落ち着きません：{ $limit }
limit-in-rule = { $limit }（ルール { $rule }）

## What a check finds in a level

check-nothing-is-you = 開始時に「あなた」がいません
check-won-without-forming = 「{ $sentence }」を作らずにクリアできます：{ $moves }
check-won-without-breaking = 「{ $sentence }」をくずさずにクリアできます：{ $moves }
check-won-by-forming = 「{ $sentence }」を作る方法でクリアできます：{ $moves }
check-plain-win = ルールを変えずにクリアできます（{ $moves }）
check-plain-win-long = ルールを変えずにクリアできます（{ $count }手）
check-if-meant = { $finding }。意図どおりなら、{ $advice }
check-allow-plain-win = `plain_win = true` を設定してください
check-too-complex = `{ $moves }` の最後の手は、複雑すぎて無効です：{ $cause }
check-runaway-one = リアクション { $id } が自分自身を無限に発動させます
check-runaway-several = リアクション { $others } と { $last } がたがいを無限に発動させます
check-runaway-limit = { $limit }（{ $ids } が発動中）
check-solution-fails = 保存された解答ではクリアできません
check-solution-fails-but = 保存された解答ではクリアできません。こちらならクリアできます：{ $moves }
check-solution-shorter = 保存された{ $par }手より短い、{ $count }手の解答があります：{ $moves }
check-unwinnable = クリアできません：すべての局面を探索しました
check-gave-up = 制限内では解答が見つかりませんでした。`solution` に解答を保存してください
check-rules-idle = 隠しルールに意味がありません：なくても最短の解答はすべて同じです
check-undiscoverable = ルール { $id } は発見できません：クリアまでに変化を2回起こせません
check-never-fires = ルール { $id } は決して発動しません：{ $reason }
check-never-set-off = どんな手順でも発動しません
check-never-has = ステージに{ $noun }が現れることがありません
check-never-no-clock = ステージに `clock` がありません
check-never-below-zero = 時計は0未満になりません
check-never-no-respawn = ミスを数えるのは on_death = "respawn" のときだけです
check-never-waits = 自分自身の発動を待っています
check-never-contrary = `after` と `unless` が同じルールを指しています

## Whether a search has shown something

search-verdict-proved = 証明済み
search-verdict-refuted = 反例あり
search-verdict-unknown = 不明

## How hard a level is

difficulty-very-easy = 入門
difficulty-easy = やさしい
difficulty-medium = ふつう
difficulty-hard = 難しい
difficulty-very-hard = 超難問

## The ways to win a level

way-summary = { $steps }、{ $finish }
way-form = 「{ $sentence }」を作り
way-break = 「{ $sentence }」をくずし
way-no-change = ルールを変えずに
way-finish-reach = { $you }として{ $win }に到達
way-finish-as = { $you }としてクリア
way-finish = クリア
ways-complete = ほかの方法がないことは証明済みです。
ways-incomplete = ほかの方法もあるかもしれません。

## What the worlds of the generator are about

theme-touch = ふれると何かが起きます。
theme-change = 行動するとルールが変わります。
theme-mixed = 単語と隠しルールが作用し合います。
theme-order = 先の行動が、あとの結果を決めます。
theme-turning = ものが別のものに変わります。
theme-rocks = 岩には岩の法則があります。
theme-chains = 1つのことが次を引き起こします。
theme-obstacles = 道をふさぐものたち。
theme-hazards = 危険なものたち。
theme-becoming = ものが別のものになります。
theme-keys = カギとドア。
theme-all = 全ワールドから少しずつ。

## Whether a level is proved winnable

doubt-unwinnable = クリアできません
doubt-misstated = クリアできますが、保存された解答ではできません
doubt-unproved = 未証明です：短い探索ではクリアできず、`solution` も保存されていません
doubt-unproved-misstated = 未証明です：保存された解答ではクリアできません

## Maps

map-unknown-entrance = { $cell }の入口の行き先 { $level } がパックにありません{ $guess }
map-deserted = このマップには「選択」も「あなた」もいないため、だれも歩けません
map-no-entrance = { $levels } への入口がどのマップにもないため、一覧からしか見つけられません
map-shut-out = ゲートの条件を満たせないか、通じるマップがないため、{ $levels } にはたどり着けません
map-more-levels = { $named } ほか{ $count }件
