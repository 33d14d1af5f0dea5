### Model-translated from the English file of the same name.

## What a mod adds, as a list, and how its tests went

contents-nouns = 名詞{ $count }個
contents-properties = 性質{ $count }個
contents-verbs = 動詞{ $count }個
contents-conditions = 条件{ $count }個
contents-colours = { $count }色
contents-sounds = 効果音{ $count }個
contents-tunes = { $count }曲
contents-settings = 設定{ $count }個
contents-maps = マップ{ $count }個
contents-nothing = なし
tally-no-tests = テストなし
tally-all-pass = テスト{ $count }件成功
tally-only-test-fails = テスト1件失敗
tally-some-fail = テスト{ $tests }件中{ $count }件失敗

## The language

lang-unknown = --lang: { $tag } という言語はありません。使えるのは { $tags } で、MODで追加もできます

## What all commands share

set-refused = このコマンドでは --set を使えません：{ $reason }
set-refused-by-edit = エディターは、保存された解答の前提である標準値を使います
set-refused-by-replay = リプレイは記録したときの設定を使います
set-refused-by-export = サイトではプレイヤーが自分で選びます
set-refused-by-others = play、run、solve、check、render 用です
cli-mark-ok = OK
cli-mark-failed = NG
cli-cannot-write = 出力を書き込めません：{ $reason }
cli-several-mods = { $name } という名前のMODが複数あります。パスで指定してください：
cli-the-link = リンク
cli-file-in-link = リンク内の { $file }
cli-link-lacks-level = パックにステージ { $id } がありません{ $guess }
cli-link-has-no-puzzle = パズルが入っていません
cli-link-holds-pack = 中身はパックです。LINK:{ $id } のように、続けてステージを指定してください
cli-mods-expected = .lua ファイル、.zip、フォルダーのいずれかが必要です
cli-no-such-mod-path = そのファイルやフォルダーはなく、`miau mod list` にもこのIDのMODはありません
cli-mods-empty-folder = --mods: このフォルダーには mod.lua もMODもありません
cli-folder-for-level = これはフォルダーです。ステージを指定してください
cli-mod-skipped = MOD { $path } をスキップしました
set-expected = weather:wind=on のように MOD:NAME=VALUE の形で指定してください
set-no-settings = このMODに設定 { $name } はありません。設定は1つもありません
set-unknown = このMODに設定 { $name } はありません。あるのは { $names } です
set-mod-not-loaded = MOD { $id } は読み込まれていません。有効にするか、--mods で指定してください
set-mod-misspelt = MOD { $id } は読み込まれていません{ $guess }

## The window on a desktop

desktop-cannot-save = 保存できません：{ $reason }。プレイは続けられます。
desktop-cannot-edit-mod = { $name }は編集できません。編集できるのは、正常に読み込めるフォルダー形式のMODだけです
desktop-mod-error = { $is_running ->
    [true] MOD { $id } にエラーがあります。最後に正常だった版で動いています
   *[false] MOD { $id } にエラーがあるため、除外しています
}
desktop-no-data-folder = データフォルダーがありません
drop-reading = ドロップされたものを読み込み中…
drop-no-data-folder = 保存先のデータフォルダーがありません
drop-failed = 何も追加されませんでした。{ $problem }
drop-imported = { $name }を取り込みました。{ $summary }「ステージ」から選べます。
drop-see-account = 足りないものは { $file } に書いてあります。
desktop-not-progress = 進行状況のファイルではないので、そのままにします。別の名前を選んでください
desktop-saved = { $path } を保存しました
place-your-levels = 自作ステージ
place-working-folder = 作業フォルダー
place-home = ホーム
test-list-not-plain = `tests` がリストとして直接書かれていません
test-list-syntax-error = 構文エラーがあります
test-list-no-table = 返すテーブルが直接書かれていません

## The Mods screen

mods-page-title = MOD
mods-page-trust = MODはプログラムです。オンにするまで動きません。信頼できるものだけをオンにしてください。
mods-page-no-mod = { $path } はMODではありません。MODは .lua ファイル、.zip、または mod.lua のあるフォルダーです。
mods-page-no-file = { $path } というファイルやフォルダーはありません。
mods-page-console = コンソール
mods-page-console-empty = MODの出力がここに表示されます。
mods-page-path-hint = MODのパスを入力、またはファイルをドロップ
mods-page-add = 追加
mods-page-remove = 外す
mods-page-remove-tip = この一覧から外します。ファイルは残ります。
mods-page-tests-tip = テストの一覧を表示します。
mods-page-has-errors = エラーあり
mods-page-added = MODを{ $count }個追加しました。「MOD」でオンにするまでは動きません。
mods-page-forced = { $path }（コマンドラインで指定）

## The results of a mod's tests

results-running = テスト中…
results-hide = 隠す
results-show = 表示
results-show-difference = ちがいを表示
results-first-failure = 「{ $test }」：{ $cause }
results-expected = 期待
results-actual = 実際
results-part-of-board = マス ({ $x }, { $y }) から始まる、盤面の一部です。
results-title = テスト
results-none = このMODには今テストがないか、MODが動いていません。
results-title-of = { $id }のテスト
results-also-failing = ほかの失敗
results-passing = 成功
results-run-again = MODを保存するたびに、テストが再実行されます。
results-watch = 手順を再生

## miau play --text

terminal-help =
    手を入力してEnterを押します：u（上）、r（右）、d（下）、l（左）、w（待つ）、z（1手戻す）、x（やり直す）。続けて入力もできます。
    コマンド：look（ものの位置）、board（盤面）、rules（ルール）、words（単語の説明）、notes（メモ）、hint（ヒント）、why（直前のターン）、help（ヘルプ）、quit（終了）。
terminal-settings = このステージは{ $settings }でプレイします。
terminal-hidden-rules = このステージには隠しルールがあります。仮説を試すコマンド：guess、guesses、confirm 1、drop 1。
terminal-second-player = 「あなた2」はテンキーの配置で動かします：8が上、6が右、2が下、4が左です。
terminal-no-clock = ウィンドウでは、このステージは自動で進みます。ここでは、動くか待ったときだけ時間が進みます。
terminal-no-observations = まだ何も観察していません。
terminal-not-understood = その手やコマンドはありません。{ $help }
terminal-left-off = { $count }手で中断していました。x で最初からやり直せます。
terminal-streak = { $count }日連続です。
terminal-hint = { $is_last ->
    [true] { $hint } もう一度入力すると、次の一手を教えます。
   *[false] { $hint } もう一度入力すると、くわしいヒントが出ます。
}
terminal-guess-by-number = 仮説は番号で指定します。guesses で一覧が出ます。
terminal-guess-unsupported = 確定できるのは、根拠のある仮説だけです。
terminal-no-guesses = まだ仮説がありません。
terminal-typed-and-meaning = { $typed }（{ $meaning }）
terminal-guess-forms = 仮説は次のどれかの形で入力します：
terminal-guess-nouns = A と B に使えるもの：{ $nouns }。

## miau levels, run, replay, render, link and import

cli-world-off-map = { $name }（マップ外）
cli-move-too-complex = { $number }手目は複雑すぎて無効になりました：{ $cause }。
cli-cell-off-board = --cell: { $x },{ $y } は盤面の外です。盤面は { $last } までです
cli-cell-no-patterns = --cell: このステージには調べるパターンルールがありません
cli-rule-unknown = --rule: このステージに { $name } というパターンルールはありません。あるのは { $names } です
cli-rule-misspelt = --rule: このステージに { $name } というパターンルールはありません{ $guess }
verify-won = 検証済み：{ $level }をクリアしています（{ $score }）。
verify-not-won = 検証済み：{ $level }。{ $standing }
verify-failed = 検証できません：{ $cause }
verify-doubt = 記録時と同じようには再生されないかもしれません：{ $cause }。
verify-other-date = { $date }のステージではありません
verify-other-score = この行のスコアが、コードのスコア（{ $score }）とちがいます
cli-render-bad-name = .png か .gif で終わる名前が必要です
cli-link-expected-one = ステージかパックを1つ指定してください。{ $path } には{ $count }個あります
cli-link-mod-broken = { $path } を読み込めません
cli-link-no-levels = { $id } にはステージがありません
cli-import-no-pack = Baba Is You のステージパック（.l と .ld のファイル）ではありません
cli-import-differs = 内容のちがうファイルがすでにあります。--force で上書きできます
cli-import-wrote-mod = MOD `{ $id }` を { $folder } に書き出しました。`miau --mods { $folder }` で遊べます。
cli-import-wrote-levels = { $count }ステージを { $folder } に書き出しました。
cli-import-kept = 解答を{ $count }件残し、MIAUのルールではクリアできない{ $lost }件を除きました。
cli-import-out-is-file = これはファイルです。フォルダーを指定してください
cli-import-one-differs = 内容のちがうファイルがすでにあるため、何も書き込みませんでした。--force で上書きできます
cli-import-several-differ = 内容のちがうファイルがすでにあるため（ほかに{ $count }件）、何も書き込みませんでした。--force で上書きできます
cli-import-lacks-word = このステージに必要な単語 { $word } は、ここでは働きません
cli-import-several-packs = { $first } や { $second } など、複数のパックが入っています。1つ指定してください
zip-cannot-unpack-file = このファイルを展開できません：{ $error }
zip-file-too-large = ファイルが上限の{ $megabytes } MBをこえています

## miau solve and miau check

solve-line = { $level }：{ $verdict }（{ $count }局面、{ $seconds }秒）
solve-shortest = { $count }手で解けました（最短）：{ $moves }
solve-solved = { $count }手で解けました（最短かは不明）：{ $moves }
solve-out-of-time = 時間の上限で打ち切りました
solve-out-of-states = 局面数の上限で打ち切りました
solve-out-of-memory = メモリの上限で打ち切りました
solve-unsolvable = 解けません：すべての局面を調べました
solve-piece = { $cell }の{ $thing }
solve-untouched = どの方法でも、{ $pieces }は使いません。
solve-progress = 探索中：{ $seconds }秒で{ $states }局面
check-tally = チェック{ $checked }件、失敗{ $failed }件、警告{ $count }件
check-mod = MOD { $id }：{ $version } { $contents }
check-broken-mod = MOD { $id }
check-mod-with-tests = { $about }。{ $tests }
check-mod-with-failures = { $about }。{ $tests }（くわしくは `miau mod test`）
check-won-shortest = { $count }手でクリア（最短）
check-won = { $count }手でクリア
check-unsolvable = クリア不可能
check-no-solution = 解答が見つかりません
check-map = マップ
check-invalid = 読み込めません
check-nothing = そこにはチェックするステージもMODもありません
check-intended-proved = { $solution }。想定外のクリア方法がないことは証明済みです
check-intended-unknown = { $solution }。想定外のクリア方法は見つかりませんでしたが、未証明です
check-intended-refuted = { $solution }。想定外のクリア方法があります
check-fairness = { $solution }。クリア可能：{ $solvable }、発見可能：{ $discoverable }、発動なしの道：{ $blind_route }、ルールが有意味：{ $rules_matter }
check-proved = 証明済み
check-refuted = 否定
check-unknown = 不明

## miau export and miau build-player

cli-export-done = { $count }ステージを { $path } に書き出しました。{ $advice }
cli-export-advice-file = ダブルクリックで遊べます。
cli-export-advice-zip = ブラウザーゲームの公開サイトにアップロードしてください。
cli-export-advice-folder = そのフォルダーを好きなWebサーバーに置いてください。
cli-export-mod-broken = { $path } を読み込めないため、何も書き出しませんでした
cli-export-not-ours = `miau export` で作ったファイルではないので、そのままにします。別の --out を指定してください
cli-export-out-is-file = --out: これはファイルです。フォルダーか、.html または .zip で終わる名前を指定してください
build-begun = Webプレイヤーをビルドしています。数分かかりますが、必要なのは最初の1回だけです。
build-done = { $path } をビルドしました
build-crates-done = クレートを{ $count }個ビルドしました
build-no-source = Webプレイヤーのビルドが必要ですが、MIAU { $version }のソースが { $folder } にありません。MIAU_SOURCE でフォルダーを指定するか、--player でプレイヤーを指定してください
build-failed =
    Webプレイヤーをビルドできませんでした。Cargoの出力：
    { $log }
build-lacks-crate = Cargoは { $name } をビルドしませんでした
build-needs-rust = WebプレイヤーのビルドにはRustが必要ですが、{ $program } を実行できません：{ $reason }
build-needs-target =
    Webプレイヤーのビルドが必要ですが、このRustはまだブラウザー向けにビルドできません。次を実行してから、もう一度試してください：
        rustup target add { $target }

## miau mod

mod-test-none-chosen = --only: 名前に { $text } を含むテストはありません
mod-test-broken = 読み込めないため、テストは実行していません
mod-expected = MOD（mod.lua のあるフォルダー、.lua ファイル、.zip）が必要です
mod-list-broken = エラー
mod-list-enabled = 有効
mod-list-disabled = 無効
mod-enabled = { $is_broken ->
    [true] { $id } を有効にしましたが、エラーがあります。
   *[false] { $id } を有効にしました。
}
mod-made =
    MOD { $id } を { $folder } に作りました。遊びながら編集できます：
      miau play { $id }:first --mods { $argument }
mod-unknown = MOD { $name } はありません{ $guess }
mod-forget-built-in = { $id } は組み込みです。オフにするには：miau mod disable { $id }
mod-forget-installed = { $id } はインストール済みです。取り除くには、無効にしてから { $path } を削除してください
mod-forgotten = { $id } を一覧から外しました。{ $path } の中身は変えていません。
mod-disabled = { $id } を無効にしました。
mod-disabled-rival = 同じIDの { $path } を無効にしました。
mod-pack-expected = mod.lua のあるフォルダーが必要です
mod-install-no-data-folder = データフォルダーがありません。--data-dir で指定してください
mod-installed = { $id } を { $path } にインストールしました。
mod-installed-not-run = まだ実行していません。信頼できるなら、次のコマンドでオンにします：miau mod enable { $name }
mod-new-not-empty = 空のフォルダーではありません。新しいMODには空のフォルダーが必要です
mod-pack-too-many-files = 圧縮するMODのファイルは{ $most }個までです
mod-pack-too-large = 圧縮するMODは、展開後{ $megabytes } MBまでです
mod-install-expected = MOD（.lua ファイル、.zip、mod.lua のあるフォルダー）を1つ指定してください
mod-texts-heading = 各IDに続く部分を翻訳してください。.source はメッセージを探すのに使うので、変えないでください。
mod-texts-broken = { $path } を読み込めないため、テキストを一覧にできません
mod-texts-too-many-brackets = このテキストは、かっこが多すぎて翻訳できません：

## Faults of mods

file-cannot-read-zip = このzipを読めません：{ $reason }
mod-zip-no-manifest = zipに { $file } がありません
mod-zip-several = zipに { $first } や { $second } など複数のMODが入っています。展開して、どれか1つのフォルダーを指定してください
mod-file-outside = { $file } はMODのフォルダーの外にあります
mod-not-built-in = このバージョンのMIAUに、そのMODはありません
mod-wrong-kind-of-file = .lua ファイル、.zip、mod.lua のあるフォルダーのいずれかが必要です
mod-gone = そのファイルやフォルダーはありません
mod-file-unreadable = { $file } を読めません：{ $reason }
mod-file-not-ordinary = { $file } は通常のファイルではありません
mod-stand-in = --mods で指定された { $file } が同じIDなので、そちらを使います
mod-level-in-doubt = ステージ { $level } は{ $doubt }
mod-uneven-sheet = { $file } は{ $width }×{ $height }なので、{ $columns }×{ $rows }のタイルに等分できません
mod-clash = MOD { $loser } と { $winner } で { $word } の定義がちがいます。{ $winner } のほうを使います
sound-guess = 。もしかして `{ $key }` ですか？
sound-unknown-key = { $key } という名前のものがないため、この音は鳴りません{ $guess }
sound-file-empty = には音が入っていません
sound-file-opus = はOgg Opusです。Ogg Vorbisで保存してください
sound-file-unreadable = はWAV、Ogg Vorbis、MP3、FLACのどれとしても読めません

## Running a mod's Lua

lua-out-of-time = MODの実行が{ $seconds }秒をこえたため停止しました。無限ループしていませんか？
lua-cannot-start = MODを実行するプロセスを起動できません：{ $error }
lua-crashed = このMODの実行中にLuaがクラッシュしました
lua-with-advice = { $message }。{ $advice }
lua-undefined = { $name } は未定義なので nil です{ $guess }
lua-advice-undefined = つづりの間違い、定義より前での使用、引用符の付け忘れはありませんか？
lua-advice-withheld = MODでは `io`、`os`、ファイルの読み込みは使えません
lua-advice-recursion = 関数が自分を呼んだり、ファイルが自分を require したりし続けていませんか？
lua-advice-not-as-key = `not` はLuaの予約語です。キーにするには ["not"] か `except` と書いてください
lua-advice-keyword-as-key = `{ $keyword }` はLuaの予約語です。キーにするには ["{ $keyword }"] と書いてください
lua-advice-letters = Luaで引用符の外に書ける文字は A〜Z だけです。キーは ["café"] のように書き、テキストは引用符で囲んでください
lua-advice-hyphen = ハイフンのあるキーは ["my-mod"] のように書いてください
lua-advice-backslash = バックスラッシュはエスケープの記号です。パスは / で書いてください
lua-advice-list = Luaではリストを {"{"} {"}"} で囲みます
lua-advice-entry = Luaではテーブルの項目を key = value と書きます
lua-advice-comma = その前のカンマがぬけていませんか？
lua-out-of-memory = MODが{ $megabytes } MBをこえるメモリを使いました
lua-cannot-require = { $name } を require できません：{ $reason }。`require` で読めるのは `miau` とMOD自身のファイルです
lua-printed-too-much = （最初の{ $most }行だけを残しています）
lua-too-many-values = マニフェストの値が{ $most }個をこえています
lua-not-utf8 = UTF-8のテキストが必要です
lua-too-much-text = マニフェストのテキストが{ $megabytes } MBをこえています
lua-too-deep = テーブルの入れ子が{ $most }段をこえています。自分自身を含んでいませんか？
lua-bad-key = キーにはテキストか整数が必要ですが、{ $kind } になっています
lua-nil-entry = { $number }番目の項目が nil です。名前の間違いや、引用符の付け忘れはありませんか？
lua-mixed-table = このテーブルには `key = value` の項目と値だけの項目が混ざっています。キーや波かっこがぬけていませんか？

## Files

file-cannot-read = このファイルを読めません：{ $reason }
file-cannot-write = このファイルに書き込めません：{ $reason }
file-cannot-write-here = ここには書き込めません：{ $reason }
file-cannot-move = このファイルを移動できません：{ $reason }
file-cannot-make-folder = このフォルダーを作れません：{ $reason }
file-cannot-remove-sound = この古いサウンドを削除できません：{ $reason }
file-cannot-remove-version = この古いバージョンを削除できません：{ $reason }
file-not-found = ファイルやフォルダーがありません
file-permission-denied = アクセスが許可されていません
file-is-folder = フォルダーです
file-is-no-folder = フォルダーではありません
file-disk-full = ディスクに空きがありません
file-disk-read-only = 読み取り専用のファイルシステムです
file-over-limit = 上限の{ $megabytes } MBをこえています
file-read-only = 読み取り専用か、通常のファイルではありません
