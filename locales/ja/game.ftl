### Model-translated from the English file of the same name.

## Every screen

art-credit = 絵文字：Twemoji（Twitter, Inc. ほか、CC BY 4.0）。書体：DejaVu、M PLUS。
and-more = ほか{ $count }件
back = 戻る
key-space = スペース
key-period = ピリオド
key-backspace = Backspace
window-no-display = ディスプレイがないかOpenGLが使えないため、ウィンドウを開けませんでした。`miau play LEVEL --text` なら、このターミナルで遊べます
loading-generating = ステージを作り、公平かどうか確かめています…
loading-failed = このステージは読み込めません
loading-remedy = ファイルや必要なMODが直ると、自動で開きます。
story-begin = はじめる

## The ending

end-usual-text = 最後までたどり着きました。
end-told = おしまい。{ $text }
end-title = おしまい
done = 完了
end-tally = 全{ $all }ステージのうち{ $solved }ステージをクリアしました。
end-author = { $game }の作者は{ $author }です。
end-made-with = MIAUで作られました。{ $credit }

## The title screen. Its buttons have room for about 18 letters.

by-author = 作：{ $author }
title-continue = つづきから
play = プレイ
levels = ステージ
title-daily = デイリー・エンドレス
title-editor = エディター
title-mods = MOD
glossary = 単語帳
settings = 設定
title-quit = 終了
title-motto = 単語を押して、ルールを変えよう。

## Settings

action-up = 上
action-right = 右
action-down = 下
action-left = 左
action-wait = 待つ
action-undo = 1手戻す
action-restart = やり直す
action-hint = ヒント
hypotheses = 仮説
action-edit = 編集
settings-mute = ミュート
settings-full-screen = 全画面
action-why = なぜ？
action-explore = 盤面を調べる
settings-off = オフ
settings-percent = { $value }%
settings-volume = 音量
settings-music = 音楽
settings-scale = 表示サイズ
settings-rate = 毎秒{ $rate }回
settings-key-repeat = キーリピート
settings-picture = 画面
settings-reduced-motion = 動きを減らす
settings-high-contrast = ハイコントラスト
settings-labels = ものの名前を表示
settings-sound = サウンド
settings-play = プレイ
settings-open-worlds = 全ワールドを開放
settings-progress = 進行状況
settings-keys = キー
settings-progress-help = 別のブラウザーやパソコンに持ち出せます。読み込むと今の記録に追加され、クリア記録は消えません。
settings-save-progress = ファイルに保存
settings-load-progress = ファイルから読込
settings-scale-sample = 戻ると、文字はこの大きさになります。
settings-scale-limit = このウィンドウでは、これ以上大きくできません。
settings-usual-keys = 標準のキーに戻す
settings-progress-file = 進行状況のファイル
settings-key-kept = { $key }はメニュー専用です。
settings-last-key-taken = { $key }を「{ $action }」から外しました。この操作のキーはなくなりました。
settings-key-taken = { $key }を「{ $action }」から外しました。
settings-press = キー入力…
no-key = キーなし
settings-key-button = { $action }、キー{ $number }：{ $key }
settings-press-told = 新しいキーを押してください。Escapeで元のままにします。
settings-language = 言語
settings-language-automatic = 自動
settings-model-translated = この言語はAIモデルによる翻訳で、ネイティブの確認は受けていません。
stepper-less = 減らす：{ $label }、現在{ $shown }
stepper-more = 増やす：{ $label }、現在{ $shown }
settings-fixed = --set で指定されています。ゲームを閉じるまで有効です。
settings-usual = 標準の設定に戻す

## Daily and Endless

daily-title = デイリーとエンドレス
daily = デイリーチャレンジ
endless = エンドレス
endless-seed = シード
endless-kind = 種類
endless-board = 盤面
endless-world = ワールド
endless-difficulty = 難易度
endless-seed-question = シード：数または単語
daily-again = もう一度遊ぶ
daily-play = 今日のステージで遊ぶ
daily-copy = コピー
daily-copy-tip = この結果を、証明用のコード付きでコピーします。
endless-help = シードごとにステージができます。シードと設定が同じなら、友だちも同じステージで遊べます。
endless-new-seed = 新規
hidden-rules = 隠しルール
endless-words = 単語
endless-compact = コンパクト
endless-rooms = 部屋
endless-make = ステージを作る
daily-date = { $year }年{ $month ->
    [1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] 11
   *[12] 12
}月{ $day }日（{ $weekday ->
    [1] 月
    [2] 火
    [3] 水
    [4] 木
    [5] 金
    [6] 土
   *[7] 日
}）
daily-about-hidden = 全員共通の隠しルールのステージです。UTCの0時に新しくなります。
daily-about-words = 全員共通の単語パズルです。UTCの0時に新しくなります。
daily-streak = { $count }日連続
daily-result = { $mark } { $date }：{ $moves }、パー{ $par }
endless-go-on = 続きから：{ $level }

## Links

link-title = リンクから
link-remix = アレンジ
link-remix-tip = 自分用のコピーを編集します
link-broken = このリンクは開けません
link-reason = 理由

## The list of levels

levels-solved = { $solved }/{ $all } クリア
levels-off-the-map = マップにないもの
levels-from-mods = MODから
levels-more = その他
levels-to-map = マップへ
levels-to-ending = エンディングを見る
levels-locked = 未開放
name-and-status = { $name }、{ $status }
levels-lock = { $game }をあと{ $count }ステージクリアすると、このワールドが開きます。
levels-broken = 読み込めません
levels-at-par = ★ パー、{ $best }
levels-over-par = ✓ { $best }、パー{ $par }
levels-other-settings = ✓ 別の設定
levels-unfound = マップで探そう
levels-begun = プレイ中
levels-unsolved = 未クリア

## The glossary

glossary-letters = 文字タイル
glossary-letters-help = 2つ以上並べて英単語をつづると、ほかの単語と同じように読まれます。つづりは日本語でプレイしていても英語です。A〜Z、数字、AB、BAがあります。「音色は」のあとでは音名になります。A〜Gの1文字に、必要なら♯か♭とオクターブを続けます。
glossary-from-mod = { $name }から
glossary-introduction = 単語を横か縦に並べると、左から右、上から下に読まれて「岩 は 押せる」のようなルールになります。単語はどれも押せます。「形式2」の印がある単語は、形式2のステージにだけ登場します。
glossary-all = すべて
glossary-format = 形式{ $number }

## Playing a level

play-keep-as-test-tip = ここまでの手順と今の盤面を、MODのテストとして保存します。
play-keep-as-test = テストとして保存
par = パー{ $par }
play-testing = テスト中：{ $name }
play-spoiler = エディターでは、このステージの隠しルールが見えてしまいます。開くには、もう一度選んでください。
play-entrance-changed = マップ上の入口も変わりました。戻って見てみましょう。
play-opening = { $name }。{ $rules } { $whereabouts }
play-solved-before = このステージは{ $count }手でクリア済みです。これは、そのあと中断したプレイです。
play-resumed = { $count }手進めたところから再開します。「やり直す」で最初に戻ります。
play-partly-resumed = { $wanted }手のうち{ $played }手目から再開します。残りの手はもう使えません。
play-too-complex = その手は複雑すぎます：{ $cause }。
play-world-open = 新しいワールドが開きました：{ $name }
play-sound-off = サウンドをオフにしました。
play-sound-on = サウンドをオンにしました。
play-stopped = ステージが変わりました。手順は{ $reason }。
play-level-error = ステージにエラーがあります。最後に正常だった版で動いています
cell-facing = { $direction }向き
cell-locked = ロック中
cell-hidden = 非表示

## Exploring the board

explore-begun = 盤面を調べます。矢印キーでマスを移動し、Escapeでプレイに戻ります。{ $cell }
explore-edge = ここが端です。{ $cell }
explore-ended = プレイに戻りました。
board-name = { $name }の盤面です。矢印キーで移動、{ $undo }で1手戻す、{ $restart }でやり直し、{ $hint }でヒント、{ $explore }で盤面を調べる、Tabでボタンへ移動、Escapeで戻ります。
board-table = マスごとの盤面

## Cards in play

hint-told = ヒント：{ $text }
card-discovery = ✦ 発見
card-died = やられました
card-died-help = 盤面は最初に戻ります。わかったことは残ります。
hint-ask-for-move = もう一度押すと{ $key }、次の一手を教えます。
hint-ask-for-more = もう一度押すと{ $key }、くわしいヒントが出ます。
hint-searching = 少し時間がかかることがあります。動くと探索をやめます。
card-no-you = 「あなた」がいません
card-still-moving = 待てば、ものはまだ動きます。

## The panel beside the board, which is about 30 letters wide

side-daily = これは{ $what }です
side-generated = 生成元：{ $what }
side-why = なぜ？
side-why-tip = 直前のターンを順に確認します。
side-new-words = 新しい単語
side-two-players = 2人プレイ
side-how-to-move = 動かし方
side-rules = ルール
side-observations = 観察メモ
side-this-life = 今回のライフ
side-author = 作者：{ $author }
side-choose-swiped = スワイプで動かすほうを選びます。
side-keys-of-you = { $keys }で「あなた」が動きます。
side-keys-of-you2 = { $keys }で「あなた2」が動きます。
side-swipe = スワイプ
side-move-by-touch = 盤面をスワイプします。
side-move-by-keys = { $keys }を押すか、盤面をスワイプします。
side-clock = 時計：{ $left }
side-no-rules = 盤面に文がありません。
side-rule-new = 新規
side-rule-overruled = 打ち消し
side-rule-broken = 解除
side-no-observations = まだありません。いろいろ試して、パルスに注目しましょう。
side-hypothesis = 「{ $hypothesis }」：{ $verdict }
side-notebook = ノート
side-log-line = { $turn }手目：{ $line }

## The card after a win. Its buttons have room for about 14 letters.

result-under-par = ★ アンダーパー！
result-at-par = ★ パーでクリア！
result-solved = クリア！
result-keep-solution = 解答として保存
result-next = 次のステージ
result-go-on = 進む
result-to-ending = エンディングへ
result-new-best = 新記録
result-best = ベスト{ $best }
result-moves = 手数
result-time = タイム
result-deaths = ミス
result-bonus = おまけ
result-again = もう一度
result-watch = リプレイ
result-just-go-back = そのまま戻る
result-leave = 戻る
result-watch-best = ベストを再生
result-copy = 結果をコピー
result-save-png = PNGを保存
result-save-gif = GIFを保存
result-discovered = 隠しルールを{ $count }個中{ $found }個発見

## The notebook

notebook-laws = 法則
notebook-help = ふれると何が起きるか予想しましょう。根拠になるのは、実際に見たことだけです。
notebook-close = 盤面に戻る
notebook-confirm = 確定
notebook-revise = 修正
notebook-drop = 削除
notebook-subject = ふれるもの
notebook-claim = 起きること
notebook-object = 対象
notebook-is-safe = 安全
notebook-is-dangerous = 危険
notebook-teleports = ワープする
notebook-makes-dangerous = …が危険になる
notebook-makes-safe = …が安全になる
notebook-removes = …が消える
notebook-affects = …に何かが起きる
notebook-change = 「{ $draft }」に変更
notebook-add = 「{ $draft }」を追加

## Replays

replay-pause = 一時停止
replay-play = 再生
replay-back = 1手戻る
replay-on = 1手進む
replay-speed = 速度：{ $speed }×（↑と↓）
replay-place = 再生した手数
replay-title = リプレイ：{ $name }
replay-tally = { $played }/{ $all }

## The Why panel

panel-why-earlier = 前へ
panel-why-later = 次へ
panel-why-close = 閉じる
panel-why-step = ステップ { $step }/{ $steps }
panel-why-before = ターンの前
panel-why-after = ターンの後
panel-why-ask = ルールを調べる
panel-why-match = { $at }で一致
panel-why-no-match = { $at }では不一致
panel-why-help = マスをクリックすると、そこで一致したか、どこが合わなかったかがわかります。

## Maps

walk-opening = マップ「{ $name }」です。{ $surroundings }
walk-won = マップそのものをクリアしました。
walk-ended = 1手戻すか、マップをやり直してください。
walk-by-touch = ステージをタップすると、そこへ歩きます。
walk-by-keys = 矢印キーで歩くか、ステージをクリックします。
walk-in-test = このテストでは、ステージに入るだけでクリアとおまけ1個に数えます。
walk-cleared-map = クリア済みのマップです。
walk-map = マップです。
walk-solved = クリア済みです。
walk-unsolved = 未クリアです。
walk-solved-in = { $count }手でクリア済みです。
walk-underfoot = { $name }。{ $status }
walk-enter = 入る
walk-restore = 元に戻す
walk-restore-tip = この入口を元の姿に戻します
walk-restart = マップをやり直す
walk-next = 次のステージへ歩く
walk-previous = 前のステージへ歩く
gate-wins = ゲートは{ $count }ステージクリアで開きます。今は{ $has }です。
gate-wins-here = ゲートは、このマップで{ $count }ステージクリアすると開きます。今は{ $has }です。
gate-bonuses = ゲートはおまけ{ $count }個で開きます。今は{ $has }個です。
gate-maps = ゲートはマップを{ $count }個クリアすると開きます。今は{ $has }個です。
walk-closed = 手前のステージをクリアするまで入れないステージがあります。
walk-leads-to-done = クリア済みの「{ $name }」に通じています。
walk-leads-to = 「{ $name }」に通じています。

## A site in a browser

result-copied = コピーしました。友だちは、次のコマンドのあとに貼り付けると確認できます：miau replay --verify
page-loading = 読み込み中…
page-not-started = MIAUを起動できませんでした：
page-stopped = MIAUが停止しました：
page-no-webgl = このブラウザーではWebGLが使えません。
page-graphics-lost = ブラウザーが描画を止めました。続けるにはページを再読み込みしてください。
page-missing = が見つかりません
page-needs-server = この形式は、Webサーバーからしか読み込めません。.html で終わる名前に書き出せば、ディスクから遊べます。
page-by = 作：{ $author }
site-unusable = miau-site.json を使えません：{ $fault }
site-damaged-file = { $file } がこわれています
site-other-version = MIAU { $version }用ですが、プレイヤーは{ $player }です
site-unknown-world = { $kind } というワールドの種類はありません
site-missing-level = ステージ { $owner }:{ $id } が見つかりません
site-downloaded = { $file } をダウンロードしました。
storage-full = ストレージがいっぱいです
storage-refused = ブラウザーが許可していません
storage-place = このブラウザーの { $name }

## The web player, which is the program that an exported site runs

player-would-be-built = --player も MIAU_WEB_PLAYER も指定しなければ、合うプレイヤーをビルドします
player-unreadable = このプレイヤーを読めません：{ $reason }
player-foreign = MIAUがビルドしたプレイヤーではありません
player-other-version = このプレイヤーのバージョンは{ $version }です。{ $expected }が必要です
player-without-editor = このプレイヤーにはエディターがありません。{ $file } のようなものが必要です

## The leaderboard

leaderboard-name-unseen = 名前に見えない文字 { $code } は使えません
leaderboard-name-length = 名前は1文字から{ $most }文字までです
leaderboard-bad-address = https://scores.example.org のようなアドレスが必要です
leaderboard-no-daily = デイリーチャレンジは内蔵のゲームを含むサイトにしかないため、--leaderboard はここでは働きません
leaderboard-name-taken = 「{ $name }」という名前はランキングですでに使われています。別の名前を選んでください。
leaderboard-left = 名前と記録をランキングから削除しました。
leaderboard-bar = { $moves }手：{ $count }人
leaderboard-question = 毎日の結果を { $board } に送りますか？名前と手順はだれでも見られます。
leaderboard-sending = ランキングに問い合わせています…
leaderboard-down = ランキングから応答がありません。
leaderboard-later = ランキングから応答がありません。結果はあとで送ります。
leaderboard-refused = ランキングはこの結果を受け付けませんでした：{ $reason }
leaderboard-rank = { $players }人中{ $rank }位（{ $moves }）
leaderboard-players = ランキングには{ $count }人います。
leaderboard-name = 名前
leaderboard-post = 送る
leaderboard-name-fault = その名前は使えません：{ $cause }。
leaderboard-decline = 送らない
leaderboard-title = ランキング
leaderboard-help = アドレスを入れると、毎日の結果をほかの人と比べられます。空のあいだは通信しません。
leaderboard-address = ランキングのアドレス
leaderboard-will-ask = 何かを送る前に確認します。
leaderboard-declined = 何も送りません。
leaderboard-ask-again = もう一度確認する
leaderboard-leaving = ランキングから応答がありしだい、記録を削除します。
leaderboard-leave-really = 本当にすべて削除しますか？
leaderboard-leave = 名前と記録を削除
leaderboard-posting-as = 結果は「{ $name }」の名前で送られます。
