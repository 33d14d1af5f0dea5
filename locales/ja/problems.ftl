### Model-translated from the English file of the same name.

## The parts of a problem

severity-error = エラー
severity-warning = 警告
problem-in-cell = マス{ $cell }：{ $message }

## Suggestions

suggestion-name = 。もしかして `{ $name }` ですか？
suggestion-invisible = 。見えない文字（U+{ $code }）が入っています。削除してください

## Keys and values

value-expected = { $wanted }が必要ですが、実際は{ $found }です
found-nothing = 値なし、または関数
found-list = リスト
found-table = テーブル
value-ignored = これは無視されます。{ $wanted }が必要です
wanted-text = テキスト
wanted-whole-number = { $least }〜{ $most }の整数
wanted-flag = true か false
wanted-one-of = { $names } のいずれか
wanted-table = テーブル
value-unknown = { $value } は不明です{ $guess }
key-alias = `{ $alias }` は `{ $key }` の別名です。どちらか1つにしてください
key-missing = キー `{ $key }` がありません
format-too-new = 形式{ $format }には、新しいバージョンのMIAUが必要です
key-below-section = `{ $key }` は { $header } の下にあるため、その一部とみなされます。最初の見出し行より上に移してください
key-perhaps-below-section = { $message }。これがステージの `{ $key }` なら、{ $header } の行より上に移してください
key-unknown = キー { $key } は不明です{ $guess }

## The text of a file

file-too-large = ファイルが上限の{ $megabytes } MBをこえています
file-not-utf8 = UTF-8のテキストではありません。UTF-8で保存してください
syntax-empty = { $message }。ファイルが空です
syntax-fence = { $message }。この行はMarkdownのコードフェンスです。閉じる行といっしょに削除してください
syntax-comment = { $message }。この種類のファイルでは `//` のコメントは使えません
syntax-quotes = { $message }。この行には曲がった引用符があります。まっすぐなもの（"）にしてください
syntax-space = { $message }。この行には全角スペースか改行しないスペースがあります。半角スペースにしてください
syntax-invisible = { $message }。この行には見えない文字があります。削除してください
syntax-no-value = `key = value` の形が必要です。この行が題名やメモなら、先頭に # を付けてください
file-nested = テーブルやリストの入れ子が{ $count }段をこえています
number-too-large = この数は大きすぎます
file-too-many-tables = テーブルとリストが{ $tables }個、または要素の合計が{ $parts }個をこえています
file-too-many-keys = objects 以外のキーとリストの値が{ $count }個をこえています
file-too-many-values = ファイルの値が{ $count }個をこえています
file-unreadable = 読めません

## Names

name-length = 名前は1〜{ $count }文字にしてください
name-character = 名前に { $character } は使えません。文字、数字、_、- を使ってください
name-built-in = { $word } は組み込みの単語です。別の名前にしてください
name-reserved = `{ $name }` はセレクター用に予約されています。別の名前にしてください
name-unknown-word = 単語 { $name } は不明です{ $guess }
name-unknown-noun = 名詞 { $name } は不明です{ $guess }
name-of-later-format = { $word } は形式{ $format }の単語です。使うには、ステージの先頭に `format = { $format }` と書いてください
name-not-noun = 名詞が必要ですが、単語 { $word } になっています
name-not-property = `push` のような性質が必要ですが、{ $name } になっています
name-has-no-object = { $word } は単語で、対応するものはありません
level-too-many-nouns = 1ステージで使える名詞は{ $count }個までです
level-too-many-operators = 1ステージで使えるMODの動詞と条件は{ $count }個までです
level-too-many-properties = 1ステージで使える性質は{ $count }種類までです
sentence-too-long = 1つの文は{ $count }語までです
sentence-is-none = { $text } は文ではありません。"WALL IS STOP" のような文が必要です
sentence-stray-word = { $text } の単語 { $word } は、文に合いません
moves-bad-letter = { $place }文字目の { $letter } は手ではありません。u、r、d、l、w（待つ）、z（1手戻す）、x（やり直す）を使ってください

## What a mod defines

defined-twice-noun = この名詞は2回定義されています。名前の大文字と小文字は区別しません
defined-twice-property = この性質は2回定義されています。名前の大文字と小文字は区別しません
defined-twice-verb = この動詞は2回定義されています。名前の大文字と小文字は区別しません
defined-twice-condition = この条件は2回定義されています。名前の大文字と小文字は区別しません
defined-twice-counter = このカウンターは2回定義されています。名前の大文字と小文字は区別しません
defined-twice-setting = この設定は2回定義されています。名前の大文字と小文字は区別しません
name-also-noun = この名前は名詞にも使われています。両方には使えません
name-also-property = この名前は性質にも使われています。両方には使えません
name-also-verb = この名前は動詞にも使われています。両方には使えません
mod-too-many-words = 1つのMODの単語は{ $count }個までです
wanted-version-range = "^1.0" のようなバージョン範囲
wanted-look = 絵文字か、`emoji` または `image` のあるテーブル
wanted-expressions = {"{"} won = "😻" {"}"} のようなテーブル
unused-beside-joins = `joins` があるときは使われません
unused-beside-directions = `directions` があるときは使われません
unused-without-joins = `joins` がないと使われません
unused-without-frames = フレームがないと使われません
unused-beside-advance = この `advance` では使われません
wanted-sheet = 4×4のタイルを並べた画像ファイル
tile-twice = このタイルは2回指定されています
tile-unknown = タイル { $name } は不明です{ $guess }
wanted-picture = 絵文字か、.png または .svg のファイル名
wanted-frames = 画像、1〜{ $count }枚の画像のリスト、または `strip` と `count` のあるテーブル
wanted-emoji = "😻" のような絵文字
emoji-not-one = { $text } は1つの絵文字ではないため、名詞は文字入りのタイルになります
emoji-is-file = { $text } は1つの絵文字ではないため、名詞は文字入りのタイルになります。画像なら {"{"} image = "..." {"}"} と書いてください
wanted-colour = "#b8c0ff" のような色
name-unknown = { $name } という名前のものはありません{ $guess }
setting-choices-and-max = 設定には `choices` か `max` のどちらか一方を指定します
setting-bad-number = { $least }〜{ $most }の数が必要ですが、{ $found } になっています
setting-bad-choice = { $choices } のいずれかが必要ですが、{ $found } になっています{ $guess }
asset-missing = ファイル { $path } がありません
asset-not-picture = .png か .svg のファイル名が必要ですが、{ $found } になっています
asset-not-sound = .wav、.ogg、.mp3、.flac のファイル名が必要ですが、{ $found } になっています
asset-not-music = .wav、.ogg、.mp3、.flac、.tune のファイル名が必要ですが、{ $found } になっています
asset-too-large = { $path } は上限の{ $megabytes } MBをこえています
asset-fault-on-line = { $path }、{ $line }行目：{ $message }
wanted-sound = サウンドのファイル名（無音なら false）
mod-too-many-sounds = 1つのMODのサウンドは{ $count }個までです
tune-too-large = 曲は{ $kilobytes } kBまでです
tune-length = 曲の長さは1〜{ $most }秒ですが、{ $seconds }秒あります
tune-too-many-notes = 曲の音の数は{ $notes }個まで、同時に鳴る音は平均{ $at_once }個までです
tune-bad-step = ステップ{ $number }が { $found } です。C1〜B7の音、`-`、`.` のいずれかが必要です

## Manifests

mod-bad-id = "spooky" のように小文字、数字、_、- でできたIDが必要ですが、{ $found } になっています
wanted-manifest = {"{"} id = "spooky", version = "1.0.0" {"}"} のようなテーブルを返すマニフェスト
wanted-version = "1.0.0" のように3つの数を引用符で囲んだバージョン
wanted-level = ステージのファイル名か、ステージのキーを持つテーブル
mod-too-many-settings = 1つのMODの設定は{ $count }個までです
level-id-taken = ID { $id } は別のステージが使っています
wanted-languages = {"{"} de = "locales/de.ftl" {"}"} のようなテーブル
mod-too-many-languages = 1つのMODの言語は{ $count }個までです
mod-id-taken = ID `{ $id }` は { $file } が使っています
mod-circle = これらのMODは、依存がループしています：{ $circle }
mod-lent-word = `{ $name }` はMOD `{ $id }` のものです。そのMODを `requires` に追加してください
mod-needs-version = `{ $owner }` にはMOD `{ $id }` { $range } が必要ですが、バージョンは{ $version }です
mod-needs-failed = `{ $owner }` にはMOD `{ $id }` { $range } が必要ですが、読み込みに失敗しました
mod-needs-missing = `{ $owner }` にはMOD `{ $id }` { $range } が必要ですが、見つからないか、無効です

## Packs

pack-has-tests = テストは mod.lua からしか読み込まれません
wanted-pack = {"{"} ending = "You are home." {"}"} のようなテーブル
pack-unknown-level = パックにステージ { $name } がありません{ $guess }
pack-too-many-worlds = パックのワールドは{ $count }個までです
pack-level-placed = { $name } は除外されているか、すでに配置されています
pack-notebook-clash = { $id } は、このノートを共有する { $level } では別のルールです。別のIDを付けてください
find-mod-not-loaded = MOD { $id } は読み込まれていません。有効にするか、--mods で指定してください
find-no-level = そのファイルやステージはありません{ $guess }

## Levels

wanted-nouns = 名詞のリスト
wanted-name = 名前
wanted-help = {"{"} shiny = "Draws magpies." {"}"} のようなテーブル
level-too-many-hints = 1ステージのヒントは{ $count }個までです
level-help-not-inert = { $name } は `inert` にありません{ $guess }
level-too-much-decor = かざりにできる名詞は{ $count }個までです
legend-bad-entry = 略号は "#" = "wall" のように、短い名前と1つのマスで書きます
legend-unused = この略号は盤面で使われていません
level-map-wider = 盤面の幅は{ $actual }で、{ $stated }をこえています
level-map-higher = 盤面の高さは{ $actual }で、{ $stated }をこえています
level-no-board = ステージに盤面がありません。`map` か `objects`、または `width` と `height` を指定してください
object-id-taken = ID { $id } は別のものが使っています
cell-off-board = { $cell }は盤面（{ $width }×{ $height }）の外です
object-bad-kind = kind = "word" と `text`、または kind = "object" と `noun` が必要です
board-spreadsheet = 表計算ソフトのセルのようですが、形式1では空のマスが飛ばされます。空のマスにはピリオドを書いてください
board-too-large = 盤面は{ $width }×{ $height }です。上限は{ $side }×{ $side }です
board-nameless-part = { $token } に名前のない部分があります。重ねるときは `rock+ROCK` と書きます
board-several-cells = { $token } は複数のマスのようです。間にスペースを入れてください
board-mixed-case = { $name } は大文字と小文字が混ざっています。ものなら `{ $object }`、単語なら `{ $word }` と書いてください
gate-bad-count = ゲートは {"{"} wins = 3 {"}"} のように、wins、wins_here、bonuses、maps のどれか1つを数えます
wanted-intended = {"{"} forms = ["ROCK IS WIN"] {"}"} のようなテーブル
intended-too-many-sentences = `intended` の文は{ $count }個までです
intended-absent-word = ステージに単語 { $word } がないため、{ $sentence } は成り立ちません
intended-too-many-rules = `intended` の文に含められるルールは{ $count }個までです
decor-not-noun = { $name } はかざりにできません。できるのは通常の名詞だけです
decor-in-rules = ステージのルールに { $name } が出てきますが、これはかざりです
letters-too-many-words = 文字でつづれる単語が多すぎます：{ $cause }。`spellable` の単語を減らしてください
level-lent-word = `{ $name }` はMOD `{ $id }` のものです。`requires` に `{ $id } = "^{ $version }"` を追加してください
level-starts-past-limit = 開始時点で上限をこえています：{ $cause }
level-respawn-needs-you = respawn のステージには、開始時に「あなた」が必要です
level-bad-size = 盤面は1×1から{ $side }×{ $side }までです
level-too-many-entities = ステージのものが{ $count }個をこえています
object-off-board = 盤面の外です
level-needs-bad-range = ステージにはMOD `{ $id }` { $range } が必要とありますが、バージョン範囲が正しくありません。"^1.0" のように書いてください
level-needs-version = ステージにはMOD `{ $id }` { $range } が必要ですが、バージョンは{ $version }です
level-needs-missing = ステージにはMOD `{ $id }` { $range } が必要ですが、見つからないか、無効か、読み込みに失敗しています

## What the generator is asked for

recipe-out-of-range = { $what }は1〜{ $most }にしてください。{ $value }は使えません
recipe-version = バージョン
recipe-world = ワールド
recipe-difficulty = 難易度
recipe-rules = 隠しルールの数
recipe-words-with-rules = 単語パズルに隠しルールはありません。その数は指定しないでください

## Reactions

reactions-too-many = リアクションが{ $count }個あります。上限は{ $most }個です
trigger-takes-no-key = トリガー `{ $trigger }` に `{ $key }` は指定できません
reaction-object-in-property = `object` は書かないでください。性質の中では、その性質を持つものを指します
effect-takes-no-key = 効果 `{ $effect }` に `{ $key }` は指定できません
wanted-destination = [3, 0] のようなマスか、名詞
wanted-selector = 名詞、性質、または `is`、`not`、`at` のあるテーブル
level-too-many-reactions = 1ステージのリアクションは、性質のものも含めて{ $count }個までです
reaction-id-taken = ID { $id } は別のルールが使っています
trigger-needs-object = トリガー `{ $trigger }` の条件には `object` が必要です
trigger-needs-key = トリガー `{ $trigger }` の条件には `{ $key }` が必要です
trigger-while-needs-mark = `while` で使えるのはマーク（grant、revoke、lock、hide_exit）だけで、`{ $effect }` は使えません
trigger-bad-direction = up、right、down、left、backwards のいずれかが必要です
reaction-unknown-id = ID { $id } のルールはありません{ $guess }
reaction-in-property = `{ $name }` 内：{ $message }
effect-needs-target = ここでは効果 `{ $effect }` に `target` が必要です
effect-needs-key = 効果 `{ $effect }` の `params` には `{ $key }` が必要です
effect-needs-destination = 効果 `{ $effect }` の `params` には `to`、または `dx` と `dy` が必要です
selector-no-self = ここに `self` はありません。これは条件の `object` に一致するものを指します
selector-at-without-self = `at` は `self` から見た位置ですが、ここに `self` はありません。これは条件の `object` に一致するものを指します
selector-no-other = ここに `other` はありません。ふれたときにだけ使えます
selector-bad-word = 名詞か性質が必要ですが、{ $name } になっています
object-unknown-id = ID { $id } のものはありません{ $guess }

## Patterns

pattern-fault = パターンの{ $column }文字目で { $kind }：{ $message }
pattern-fault-on-line = パターンの{ $line }行目、{ $column }文字目で { $kind }：{ $message }
pattern-too-long = 1つのパスは{ $count }バイトまでです
pattern-bad-symbol = ここでは { $found } は使えません
pattern-look-alike = ここでは { $found } は使えません。`{ $meant }` と書いてください
found-end = 末尾
wanted-after-boxes = `->`、`if`、または次のボックス
wanted-after-tests = `->` か `and`
wanted-rule-end = `;` か末尾
wanted-box = `[self | rock]` のようなボックス
wanted-cell-end = `+`、`&`、`|`、`/`、`]` のいずれか
wanted-facing = `>`、`<`、`^`、`!`、`*` のいずれか、または方向
wanted-quote = 閉じる `'`
wanted-comparison = `<`、`<=`、`==`、`!=`、`>=`、`>` のいずれか
wanted-number = 数、カウンター、または `count(...)`
wanted-effect = `;`、`win`、`cancel`、または `keys += 1` のような変更
level-too-many-counters = 1ステージのカウンターは{ $count }個までです
level-too-many-patterns = 1ステージのパターンルールは{ $count }個までです
pattern-repeat = くり返せるのは `start`、`act`、`late` のパスだけです
pattern-box-too-large = ボックスは{ $side }×{ $side }マスまでです
pattern-ragged-box = このボックスの1行目は{ $width }マスですが、この行は{ $count }マスです
pattern-only-edges = ボックスには、盤面上のマスが1つは必要です
pattern-bad-gap = ギャップは、1行だけのボックスの2つのマスの間に、1つだけ置けます
pattern-too-many-boxes = 1つのルールのボックスは{ $count }個までです
pattern-too-many-things = 1つのルールでバインドできるものは{ $count }個までです
pattern-no-input = ここには入力がありません
pattern-needs-arrow = `{ $moment }` のルールの左辺には、`> self` のような矢印付きのものが必要です
pattern-one-arrow = `step` のルールの左辺に書ける矢印は1つだけです
pattern-chance-in-condition = 条件ではランダムは使えません
pattern-chance-in-step = `step` のルールではランダムは使えません
pattern-and-unbound = `&` の前には、バインドされたものが必要です。`+` と書いてください
pattern-only-right = `new`、`halt`、二重の矢印は右辺にしか書けません
pattern-no-moves = `{ $moment }` では何も動いていないため、左辺に矢印は書けません
pattern-arrow-in-condition = 条件に矢印は書けません
pattern-by-needs-arrow = `by` を使うには、名前の前に矢印が必要です
pattern-stray-no = `no` はボックスの中か前にしか書けません
pattern-same-unbound = `same` には、比べる相手の `self` かXが必要です
pattern-unbound = 左辺で { $name } がバインドされていません{ $guess }
pattern-unbound-new = 左辺で { $name } がバインドされていません。作るには `new` を使います
pattern-unknown-counter = { $name } というカウンターはありません{ $guess }
pattern-self-in-verb = 動詞や条件に `self` はありません。Xと書いてください
pattern-no-self = `self` があるのは、名詞か性質のルールだけです
pattern-no-x = Xがあるのは、動詞か条件だけです
pattern-no-y = Yがあるのは、動詞か、`takes` のある条件だけです
pattern-empty = EMPTY（空白）はものではありません。何もないマスは `no any` と書きます
pattern-not-thing = { $word } は名詞でも性質でもありません。そのタイルは `'{ $text }'` と書きます
pattern-box-count = ボックスが左辺に{ $left }個、右辺に{ $right }個あります
pattern-partnered = 左辺の { $name } には、すべて対応するものがあります。もう1つ作るには `new` を使います
pattern-box-shape = このボックスは左辺と同じく、幅{ $width }、高さ{ $height }にしてください
pattern-gaps-differ = `...` と `edge` は、両辺で同じ位置に書いてください
pattern-only-left = `by` は左辺にしか書けません
pattern-gap-filling = ギャップに入れられるのは `new` のものだけです
pattern-no-on-right = `no` は右辺では働きません。ものを消すには、バインドして右辺から省きます
pattern-bad-new = `new` には、名詞、引用符で囲んだ単語、または左辺でバインドしたものの名前が必要です
pattern-bad-is = 右辺では、`is` には名詞1つか性質を、`not` には性質を続けます
pattern-win-at-start = `start` には、クリアや取り消しの対象になるターンがありません
pattern-step-cannot-destroy = `step` のルールでできるのは停止、向きの変更、矢印の受けわたしだけで、ものは消せません。右辺にもこれを書いてください
pattern-step-cannot-act = `step` のルールでできるのは停止、向きの変更、矢印の受けわたしだけで、これはできません
pattern-step-cannot-turn = `step` のルールでできるのは停止、向きの変更、矢印の受けわたしだけで、左辺とちがう矢印は付けられません
pattern-step-cannot-make = `step` のルールでできるのは停止、向きの変更、矢印の受けわたしだけで、ものは作れません

## Faults in the tests of a mod

mod-too-many-tests = 1つのMODのテストは{ $count }件までです
wanted-test = テストのファイル名か、テストのキーを持つテーブル
test-expects-nothing = このテストには期待する内容がありません。`expect` に、盤面か "won" のような結果を書いてください
test-key-beside-level = `level` のあるテストでは、これはそのステージのものを使います
test-too-many-moves = 1つのテストは{ $count }手までです
test-no-board = このテストには盤面がありません。`map` を書くか、`level` にMODのステージを指定してください
suggestion-given = 。最初から成り立つルールは `given` に書きます
test-unknown-level = MODにステージ { $name } がありません{ $guess }
test-open-map = この盤面はどのマスも何でもよいため、テストは何も確かめません
test-unknown-setting = MOD { $id } に設定 { $name } はありません{ $guess }
test-no-outcome = { $name } は結果ではありません。結果は won、lost、blocked、playing などです
test-misspelled-outcome = { $name } は結果ではありません{ $guess }
wanted-expectation = 盤面、"won" のような結果、またはそれらのテーブル
test-empty-map = この盤面にはマスがありません。空のマスはピリオドで書きます
test-no-counter = カウンター { $name } はありません。このテストで実行されるパターンに出てきません
test-misspelled-counter = カウンター { $name } はありません{ $guess }

## How a test of a mod went

test-outcome = 結果：期待は { $wanted }、実際は { $found }
test-outcome-forbidden = 結果：期待は { $outcome } 以外、実際は { $outcome }
test-outcome-unexpected = 結果：{ $found } は、テストが期待していない結果です
test-figure = { $name }：期待は { $wanted }、実際は { $found }
test-figure-none = なし
test-counter = カウンター { $name }：期待は { $wanted }、実際は { $found }
test-rule-missing = ルール：{ $rule } が成り立つはずですが、そのルールはありません
test-rule-overruled = ルール：{ $rule } が成り立つはずですが、打ち消されています
test-rule-holds = ルール：{ $rule } は成り立たないはずですが、成り立っています
test-size = 期待する盤面は{ $wanted_width }×{ $wanted_height }ですが、実際は{ $width }×{ $height }です
test-cell = マス{ $cell }：期待は { $wanted }、実際は { $found }
test-cell-empty = 何もなし
test-cells-differ = 全部で{ $count }マスちがいます
test-already-won = { $number }手目より前にクリアしていました
test-already-ended = { $number }手目より前にステージが終わっていました
test-too-complex = { $number }手目は複雑すぎて無効になりました：{ $limit }
test-blocked = { $number }手目はふさがれました
test-fails = テスト「{ $name }」が失敗しました：{ $cause }
test-at-start = 開始時
test-after-move = 手 { $moves } のあと
test-after-moves = 手順 { $moves } のあと
test-after-many = { $count }手のあと
test-note = 注：{ $note }
test-board-expected = 期待
test-board-actual = 実際
test-board-part = 盤面（{ $width }×{ $height }）の一部です。

## Replays and result codes

replay-bad-setting = MOD:NAME の形のキーが必要です
replay-not-json = リプレイではありません。リプレイは `{"{"}` で始まるJSONです
replay-too-long = 入力は{ $count }個までです
replay-level-changed = 記録したあとでステージが変わりました{ $mods }
replay-mod-changed = 。MOD `{ $id }` は { $then } から { $now } になりました
replay-altered = 入力と記録されたターンが合いません。リプレイが書きかえられたか、こわれています
code-damaged = 結果コードが途中で切れているか、間違っています。miau1:LEVEL:MOVES:CHECK の形が必要です
code-no-win = この手順ではクリアできません
code-altered = 手順とコードの元になったターンが合いません。書きかえられたか、入力ミスがあります

## Links

link-damaged = リンクが途中で切れているか、こわれています。もう一度送ってもらい、全体をコピーしてください
link-too-large = リンクにするには大きすぎます（上限は{ $characters }文字、展開後{ $megabytes } MB）。ファイルに書き出してください
link-is-none = ステージへのリンクではありません
link-too-new = このリンクには、新しいバージョンのMIAUが必要です
link-too-long = リンクが上限の{ $count }文字をこえています
link-unpacks-too-large = リンクを展開すると上限の{ $megabytes } MBをこえます
link-replaces-core = リンクでコアは置きかえられません
link-empty = このリンクにはステージがありません
link-has-sound = リンクには { $path } のようなサウンドを入れられません
link-world = リンクのステージ

## Importing a level set of Keke

keke-bad-size = 盤面は{ $width }×{ $height }です。1×1から{ $side }×{ $side }までにしてください
keke-bad-symbol = マス{ $cell }：{ $symbol } はKekeの記号ではありません

## Importing a pack of Baba Is You

biy-unknown-tile = レイヤー{ $layer }に不明なタイル { $code } があります
biy-settings-missing = { $stem }.ld がありません。タイルの名前を定めるファイルで、このファイルと同じ場所に必要です
biy-no-general = `[general]` セクションがありません。途中で切れているか、ステージのファイルではありません
biy-too-many-levels = パックのステージが{ $count }個をこえています
biy-too-many-things = パックの盤面にあるものが{ $count }個をこえています
biy-unclosed-section = セクション名に `]` がありません。ファイルが途中で切れているかもしれません
biy-bad-number = 整数が必要ですが、{ $found } になっています
biy-bad-signature = Baba Is You のステージファイル（`ACHTUNG!` で始まるもの）ではありません
biy-in-header = ヘッダー内、{ $offset }バイト目：{ $cause }
biy-in-layer = レイヤー{ $layer }内、{ $offset }バイト目：{ $cause }
biy-layer-count = レイヤーは1〜{ $most }枚のはずですが、{ $count }枚あります
biy-bad-size = サイズは{ $width }×{ $height }です。盤面は外枠を含めて{ $least }×{ $least }から{ $most }×{ $most }までです
biy-sizes-differ = サイズが{ $width }×{ $height }で、レイヤー1とちがいます
biy-part-count = パートは1つか2つのはずですが、{ $parts }個あります
biy-tile-count = タイルは{ $wanted }枚のはずですが、{ $found }枚あります
biy-cut-short = ファイルが{ $count }バイトで切れています
biy-bad-tag = `{ $tag }` が必要ですが、`{ $found }` になっています
biy-data-damaged = { $what }がこわれています：{ $cause }
biy-data-too-large = { $what }を展開すると{ $count }バイトをこえます
biy-tiles = タイルのデータ
biy-facings = 向きのデータ
biy-picture-left-out = この画像は除外します：{ $cause }
biy-palette-size = パレットは{ $columns }×{ $rows }のはずですが、これは{ $width }×{ $height }です
biy-too-many-pixels = パックの画像が合計{ $millions }メガピクセルをこえています
biy-bad-png = PNGとして読めません：{ $cause }
biy-picture-size = サイズは{ $width }×{ $height }です。上限は{ $side }×{ $side }です

## What became of an imported pack

biy-summary = { $all }ステージのうち{ $playing }ステージが遊べます。
biy-scripts = このパックはLuaスクリプト（{ $scripts }）を使っています。MIAUでは実行しないため、どのステージも動作がちがうことがあります。
biy-scripts-absent = パックには含まれていません
biy-more-scripts = { $named } ほか{ $count }件
biy-heading-made-up = 次のステージは、効果のない仮の性質を使って遊べます：
biy-heading-unsupported = 次のステージは遊べないため、unsupported/ に置いてあります：
biy-heading-unreadable = 次のファイルは読めません：
biy-does-not-load = { $level } を読み込めません：{ $cause }
biy-needs-script = { $level } には、単語 { $words } のスクリプトが必要です
biy-needs-words = { $level } には単語 { $words } が必要です
biy-has-words = { $level } には単語 { $words } があります
biy-maps = ステージは、maps/ にあるパックのマップ（{ $count }個）から選べます。
