### Model-translated from the English file of the same name.

## Phrases

narration-clock = 時計は残り{ $left }です。
narration-cell = { $column }列{ $row }行
narration-and-more = ほかにもあります。
narration-labelled = { $label }：{ $value }
narration-full-stop = { $clause }。
narration-input-wait = 待つ
narration-input-second = 2人目の{ $direction }

## Scores and hints

narration-score = { $moves }、{ $deaths }
narration-score-with-par = { $moves }、パー{ $par }、{ $deaths }
narration-restart-undone = やり直しを取り消し、{ $count }手進めたところに戻りました。
advice-move = 次の一手：{ $direction } { $arrow }
advice-second-move = 次の一手：「あなた2」を{ $direction } { $arrow }
advice-experiment-or-undo = 今わかっていることだけでは、ここから進めません。いろいろ試すか、{ $count }手戻してください。
advice-lost = もうクリアできません。{ $count }手戻してください。
advice-undo = ここからのクリア方法は見つかりませんでした。{ $count }手戻せばクリアできます。
advice-searching = クリア方法を探しています…
advice-searching-far = クリア方法を探しています… { $thousands },000局面を調べました。
advice-wait = 次の一手：待つ
advice-experiment = 先へ進むには、まだ発見していないルールが必要です。いろいろ試してみましょう。
advice-none = このステージのクリア方法は見つかりませんでした。

## Guesses

verdict-confirmed-but-contradicted = 確定済み、ただし反例あり
verdict-confirmed = 確定済み
verdict-trial = { $is_for ->
    [true] 根拠：ライフ{ $life }、{ $turn }手目、{ $seen }
   *[false] 反例：ライフ{ $life }、{ $turn }手目、{ $seen }
}

## What a turn did

turn-nothing-is-you = 「あなた」がいません。1手戻すか、やり直すか、待つことができます。
turn-undone = 1手戻しました。
turn-restarted = ステージを最初からやり直します。
turn-noted = 新しい観察を{ $count }件メモしました。
turn-blocked-by = { $thing }にふさがれています。
turn-blocked-by-something = 何かにふさがれています。
turn-level-is-over = ステージは終わりました。1手戻すか、やり直せます。
turn-ended = { $ending }1手戻すか、やり直せます。
turn-nothing-to-undo = これ以上戻せません。
turn-rule-broken = ルール解除：{ $rule }。
turn-rule-made = 新しいルール：{ $rule }。
turn-discovery = 発見：{ $text }
turn-too-complex = その手は複雑すぎます：{ $cause }。
turn-already-won = このステージはもうクリアしています。
turn-forbidden = その手はルールで禁止されています。
turn-blocked-by-edge = 盤面の端です。
turn-died = やられました。最初から始めます。
turn-note = { $note }の音が鳴ります。
turn-bonus = { $bonuses }を持っています。
turn-passes = 1ターン過ぎます。
turn-pulse = { $pulse }が走ります。
turn-pushed = { $thing }が{ $cell }へ押されます。
turn-pulled = { $thing }が{ $cell }へ引かれます。
turn-carried = { $thing }が{ $cell }へ運ばれます。
turn-swapped = { $thing }が入れかわって{ $cell }へ移ります。
turn-jumps = { $thing }が{ $cell }へ飛びます。
turn-flees = { $thing }が{ $cell }へ逃げます。
turn-falls = { $thing }が{ $cell }へ落ちます。
turn-taken-along = { $thing }が{ $cell }へ連れていかれます。
turn-goes-back = { $thing }が{ $cell }へ戻ります。
turn-moves = { $thing }が{ $cell }へ動きます。
turn-becomes = { $thing }が{ $cell }で{ $other }になります。
turn-spreads = { $thing }が{ $cell }へ広がります。
turn-appears = { $thing }が{ $cell }に現れます。
turn-sinks = { $thing }が沈みます。
turn-breaks = { $thing }がこわれます。
turn-melts = { $thing }が溶けます。
turn-defeated = { $thing }がやられます。
turn-used-up = { $thing }が使われてなくなります。
turn-eaten = { $thing }が食べられます。
turn-blown-up = { $thing }が吹き飛びます。
turn-done = { $thing }が役目を終えます。
turn-collected = { $thing }を手に入れます。
turn-leaves-the-board = { $thing }が盤面の外へ出ます。
turn-crowded-out = { $thing }が入りきらずに消えます。
turn-vanishes = { $thing }が消えます。
turn-hides = { $thing }が{ $cell }で見えなくなります。
turn-locked = { $thing }が{ $cell }でロックされます。
turn-unlocked = { $thing }のロックが{ $cell }で外れます。
turn-floats = { $thing }が{ $cell }で浮きます。
turn-lands = { $thing }が{ $cell }で着地します。
pulse-from-to = { $thing }から{ $things }へのパルス
pulse-at = { $things }でのパルス
pulse-all-round = あたり一面のパルス

## How a level stands

ending-the-end = おしまい
ending-the-end-cause = このクリアでゲームは終わりです。
ending-loop = 無限ループ
ending-loop-cause = ルールがいつまでも落ち着きませんでした。
ending-too-complex = 複雑すぎます
ending-too-complex-cause = ものやルールが、ステージに入る数をこえました。
ending-destroyed = ステージがこわれました
ending-destroyed-cause = 「ステージ」のルールが、すべてを道連れにしました。
ending-transformed = ステージが{ $things }になりました
ending-transformed-cause = 終わりましたが、クリアではありません。
ending-and = { $things }と{ $thing }
ending-more = その他
standing-won = { $count }手でクリアしました。
standing-not-won = { $count }手の時点で未クリアです。
standing-nothing-is-you = 「あなた」がいません。
standing-collected = { $bonuses }を集めました。

## The board

board-rules = ルール：
board-no-rules = ルール：なし
board-overruled = { $rule }（打ち消し）
board-observations = 観察メモ：
board-you-are = あなたは{ $cell }の{ $thing }です。
board-second-is = 「あなた2」は{ $cell }の{ $thing }です。
board-you-are-level = あなたはステージそのものです。
board-you-are-empty = あなたはすべての空きマスです。
board-with-english = { $shown }（{ $english }）
board-size = 盤面は{ $columns }列、{ $rows }行です。
board-faces = ステージは{ $direction }を向いています。
board-cell = { $column }列{ $row }行：{ $things }。
board-row = { $row }行目：{ $things }。
board-empty = 何もなし
board-at = { $column }列に{ $things }
board-from-to = { $first }列から{ $last }列に{ $things }
board-then = { $before }、{ $next }

## A thing on the board

thing-letter = 文字「{ $name }」
thing-word = 単語「{ $name }」
thing-read = { $name }（単語あつかい）
thing-sleeping = 眠っている{ $thing }
thing-sparkling = きらきらした{ $thing }
thing-weeping = 泣いている{ $thing }
thing-marvelling = 感動している{ $thing }
thing-celebrating = はしゃいでいる{ $thing }
thing-petted = なでられている{ $thing }
thing-coloured = { $colour }の{ $thing }
thing-floating = 浮いている{ $thing }
thing-locked = ロックされた{ $thing }
thing-facing = { $direction }向きの{ $thing }
thing-with = { $things }と{ $thing }

## Why a turn went as it did

why-no-turn = 説明するターンがまだありません。まず1手動かしてください。
why-rule-of-pass = { $pass }、ルール{ $number }
why-title = { $number }手目：{ $input }
why-too-complex = 複雑すぎるため、このターンは無効です：{ $cause }。
why-refused = このターンは無効なので、盤面は元のままです。
why-wins = このターンでクリアです。
why-died = 「あなた」がいないままターンが終わり、新しいライフが始まります。
why-nothing-is-you = 「あなた」がいないままターンが終わります。
why-stands = このターンは成立します。
why-hidden-rule = { $rule }（隠し）
why-word-rules = 単語のルール
why-match-skipped = スキップ：{ $reason }。
why-nothing-changes = 何も変わりません。
why-rule-at = { $cell }の{ $rule }
why-second-input = 「あなた2」を{ $direction }
why-cancelled = ルールが取り消したため、このターンは無効です。
why-cancelled-by = { $rule }が取り消したため、このターンは無効です。
why-more-steps = ほかに{ $count }ステップあります。
why-more-matches = ほかに一致が{ $count }件あります。
why-match = { $cells }で：
why-match-turned = { $cells }で（{ $direction }向き）：
why-cells-and-more = { $cells }など
why-blocked-by = { $cell }の{ $thing }は、{ $other }にふさがれて{ $direction }へ進めません。
why-blocked-by-edge = { $cell }の{ $thing }は、盤面の端なので{ $direction }へ進めません。
why-blocked-by-something = { $cell }の{ $thing }は、何かにふさがれて{ $direction }へ進めません。

## A visit to a level

narration-with-settings = 設定「{ $settings }」
origin-daily = { $date }のデイリーチャレンジ
origin-seed = シード{ $seed }：{ $kind }、ワールド{ $world }、難易度{ $difficulty }
origin-gone = ステージ { $level } はもうありません
origin-hidden-rules = { $is_compact ->
    [true] 隠しルール、コンパクト
   *[false] 隠しルール
}
origin-words = { $is_compact ->
    [true] 単語、コンパクト
   *[false] 単語
}
origin-seed-word = 「{ $word }」
life-log-fired = { $rule }が発動
life-log-fired-idly = { $rule }が発動（変化なし）
replaying-stopped-won = { $all }手中{ $played }手で止まりました。その時点でクリアになります
replaying-stopped-refused = { $all }手中{ $played }手で止まりました。次の手（{ $next }）は無効です

## Saves

save-damaged = こわれています
save-set-aside = { $is_restored ->
    [true] { $file } がこわれていました（{ $damage }）。{ $aside } として残し、最後に正常だった版を使います。
   *[false] { $file } がこわれていました（{ $damage }）。{ $aside } として残し、新しく作ります。
}
save-failed = { $file } に保存できません：{ $reason }。
save-newer = 新しいバージョンのMIAUのものなので、そのままにします
save-no-object = JSONオブジェクトではありません
save-damage-in-line = { $line }行目：{ $cause }
save-unreadable = { $file } を読めません：{ $reason }。
transfer-other-kind = MIAUの進行状況のファイルではありません。ファイルは「設定」で保存できます
transfer-too-many-levels = ステージが{ $most }個をこえています
transfer-newer = この進行状況は、新しいバージョンのMIAUのものです
transfer-damaged = 進行状況のファイルではないか、こわれています（{ $damage }）
transfer-bad-level = この進行状況はこわれています：{ $name } はステージ名ではありません
transfer-partly-loaded = 残りを保存できないため、一部だけ読み込みました：{ $reason }
transfer-nothing-new = 進行状況を読み込みました。新しいクリア記録はありませんでした。
transfer-loaded = 進行状況を読み込みました。クリア記録が{ $count }件増えました。

## Pictures

picture-too-many-pixels = は{ $width }×{ $height }です。上限は{ $most }×{ $most }です
picture-bad-png = はPNGとして読めません：{ $error }
picture-too-large = は上限の{ $megabytes } MBをこえています
picture-bad-svg = はSVGとして読めません：{ $error }
picture-only-text = には描画されない <text> しかないため、名詞は文字入りのタイルになります。テキストをパスに変換してください
picture-has-text = には描画されない <text> があります。テキストをパスに変換してください
picture-draws-nothing = は何も描かないため、名詞が見えません。リンクしている画像は埋め込んでください
picture-too-costly = は描画に時間やメモリがかかりすぎます：{ $cause }
costly-repeats = <use> 要素、マーカー、スタイル規則のくり返しが多すぎます
costly-groups = 半透明、クリップ、フィルター付きのグループが多すぎます
costly-clips = クリッピングパスが多すぎます
costly-masks = マスクが多すぎます
costly-shapes = 図形が多すぎます
costly-filters = フィルターが多すぎるか、大きすぎます
costly-points = パスの点が多すぎます
costly-dashes = `stroke-dasharray` の破線が多すぎます
costly-pattern = <pattern> が画像よりはるかに大きいか、使われすぎています
costly-large-shapes = 大きな図形が多すぎます
costly-embedded = 埋め込まれた画像が多すぎるか、大きすぎます
gif-too-many-moves = GIFにできるのは{ $most }手までですが、{ $count }手あります

## Zips, sites and links

zip-cannot-pack-file = { $file } を圧縮できません：{ $error }
zip-cannot-pack = 圧縮できません：{ $error }
zip-cannot-unpack = このzipを展開できません：{ $error }
zip-too-many-files = zip内のファイルが{ $most }個をこえています
zip-too-large = zipを展開すると{ $megabytes } MBをこえます
site-same-id = { $file } もIDが { $id } です。どちらかのIDを変えてください
site-no-level = そこには書き出すステージがありません
link-needs-site = https://example.org/miau/ のようなMIAUサイトのアドレスが必要ですが、指定がありません
link-bad-site = https://example.org/miau/ のようなMIAUサイトのアドレスが必要ですが、{ $found } になっています
