### Model-translated from the English file of the same name.

## Used in several places

editor-cancel = キャンセル
editor-close = 閉じる
editor-ok = OK
editor-remove = 削除
editor-earlier = 前へ
editor-later = 後ろへ
editor-save = 保存
editor-undo = 元に戻す
editor-redo = やり直す
editor-play = ▶ プレイ
editor-share = 共有
editor-search-harder = さらに探索
editor-checking = 確認中…
editor-proved = ✔ 証明済み
editor-and-more = ほか{ $count }件
editor-its-name = 名前
editor-use-picture = 使う
editor-tip-with-keys = { $text }（{ $keys }）
editor-in-files = ファイルでの表記：{ $name }
editor-copy-colour = 色をコピー
editor-scroll-bar = スクロールバー
editor-scroll-area = スクロール領域

## Labels that several forms have

editor-field-name = 名前
editor-field-id = ID
editor-field-mod = MOD

## Names of keys

editor-key-ctrl = Ctrl
editor-key-shift = Shift
editor-key-delete = Delete
editor-key-home = Home
editor-key-enter = Enter
editor-key-left = ←
editor-key-right = →

## Menus

editor-menu-file = ファイル
editor-menu-edit = 編集
editor-menu-tools = ツール
editor-menu-view = 表示
editor-command-that-asks = { $command }…
editor-command-new = 新しいステージ
editor-command-generate = たたき台を生成
editor-command-open = 開く
editor-command-open-from-game = ゲームから開く
editor-command-import = Kekeのセットを取り込む
editor-command-save-as = 別名で保存
editor-command-save-into-mod = MODに保存
editor-command-save-test = 直前のプレイをテストに保存
editor-command-export-picture = 画像を書き出す
editor-command-export-gif = 解答のGIFを書き出す
editor-command-pack = このステージのパック
editor-command-packs = パックを開く・作る
editor-command-share = このステージを共有
editor-command-leave = エディターを閉じる
editor-command-cut = 切り取り
editor-command-copy = 盤面テキストでコピー
editor-command-paste = 貼り付け
editor-command-delete = 削除
editor-command-select-all = すべて選択
editor-command-move = 移動
editor-command-rotate = 回転
editor-command-flip-across = 左右反転
editor-command-flip-down = 上下反転
editor-tool-brush = ブラシ
editor-tool-eraser = 消しゴム
editor-tool-line = 直線
editor-tool-rectangle = 四角形
editor-tool-fill = 塗りつぶし
editor-tool-eyedropper = スポイト
editor-tool-select = 選択
editor-tool-pan = 表示移動
editor-command-stack = 重ねる・置きかえる
editor-command-solid = 四角形を塗りつぶす
editor-command-face = 向きを変える
editor-command-other-form = 単語・ものの切りかえ
editor-command-sentence = 文を入力
editor-command-search = パレットを検索
editor-command-add-noun = 名詞を追加
editor-command-test = プレイ・戻る
editor-command-as-new-player = 初見の状態でプレイ
editor-command-route = 解答を描く
editor-command-walk-on = 解答：次の手
editor-command-walk-back = 解答：前の手
editor-command-zoom-in = 拡大
editor-command-zoom-out = 縮小
editor-command-fit = 盤面全体を表示
editor-command-panels = パネルの表示切りかえ
editor-command-show-check = ルールと問題
editor-command-show-cell = カーソルのマス
editor-command-show-level = ステージの設定
editor-command-show-hidden = 隠しルール
editor-command-help = キー一覧

## The sheet of keys

editor-help = キー
editor-help-board = 盤面で
editor-help-cursor = カーソル移動
    .keys = 矢印
editor-help-use = ツールを使う・図形を確定
    .keys = スペース、Enter
editor-help-erase-with-tool = ツールで消す
    .keys = Shift+スペース
editor-help-select = 選択
    .keys = Shift+矢印
editor-help-grow = 行・列を追加
    .keys = Ctrl+矢印
editor-help-shrink = 行・列を削除
    .keys = Ctrl+Shift+矢印
editor-help-pan = 表示移動
    .keys = Alt+矢印
    .pointer = 中ボタン
editor-help-hotbar-take = ホットバーから取る
    .keys = 1〜0
editor-help-hotbar-put = ホットバーに入れる
    .keys = Ctrl+1〜0
editor-help-panels = パネルを順に移動
    .keys = Tab
editor-help-back = 戻る・中止
    .keys = Esc
editor-help-pointer = ポインター
editor-help-erase = 消す
    .keys = 右ボタン
editor-help-pick = スポイト
    .keys = Alt+クリック
editor-help-zoom = ズーム
    .keys = ホイール
editor-help-resize = サイズ変更
    .keys = つまみをドラッグ

## The bars round the board

editor-tab-check = 検査
editor-tab-cell = マス
editor-tab-level = ステージ
editor-tab-hidden = 隠し
editor-pack = パック
editor-status-cursor = { $cursor } / { $width } × { $height }
editor-status-unsaved = { $title }（未保存）
editor-advice-aiming = ワープ先を選択 · Escで中止
editor-advice-walking = , と . でコマ送り · Escで編集に戻る
editor-advice-sentence = クリックかEnterで配置 · Oで縦横切りかえ
editor-advice-floating = クリックかEnterで配置 · Oで回転 · X、Yで反転
editor-advice-brush = 右クリックで消去 · Alt+クリックで取得
editor-advice-rectangle = ドラッグで枠を描く · Shift+Rで塗りつぶし
editor-advice-eraser-of-stacks = 各マスのいちばん上を消します
editor-advice-eraser = マスを丸ごと消します
editor-advice-eyedropper = クリックしたマスの中身を取ります
editor-advice-select = ドラッグで選択 · 選択部分のドラッグで移動
editor-advice-pan = ドラッグで表示移動 · ホイールでズーム · Homeで全体
editor-hotbar-slot = スロット{ $digit }：{ $name }
    .tip = 右クリックかCtrl+{ $digit }で、ブラシをここに入れます。
editor-untitled = 新しいステージ

## The board

editor-first-steps =
    左から何かを選んで描きます。
    Tを押して、英語で文を入力します：miau is you
editor-drag-to-resize = ドラッグでサイズ変更：{ $width } × { $height }
editor-board = 盤面、{ $width }×{ $height }マス
editor-cursor-on = { $cell }：{ $things }
editor-cursor-on-nothing = { $cell }：何もなし

## The palette

editor-palette-this-level = このステージ
editor-palette-grammar = 文法
editor-palette-properties = 性質
editor-palette-sentence = 文を入力 (T)
editor-palette-search = 検索 (/)
editor-palette-add-noun = 名詞を追加 (N)
editor-palette-needs-upgrade = このステージは形式{ $format }です。下の単語には新しい形式が必要です。
editor-palette-nothing-found = その名前の単語はありません。+ で名詞として追加できます。
editor-about-level-icon = マップ上のステージのアイコンです。「止める」の性質があります。
editor-about-noun = 名詞です。文の中では、その種類のものすべてを表します。
editor-about-object = ものです。ルールで決められたことだけをします。
editor-about-unknown = 有効なMODに、この名前はありません。そのまま残して保存します。
editor-sentence-needs-format = { $word }は形式{ $format }の単語です
editor-sentence-length = 英語で1〜{ $most }語を入力してください。例：wall is stop

## The Check tab

editor-verdict-invalid = 読み込めません
editor-verdict-unfinished = 未完成
editor-verdict-map = マップ
editor-verdict-searching = 探索中
editor-verdict-solvable = { $count }手でクリア可能
editor-verdict-unsolvable = クリア不可能
editor-verdict-gave-up = 解答が見つかりません
editor-meaning-invalid = 下の問題を直してください。
editor-meaning-map = プレイヤーは、ここを歩いてステージを選びます。
editor-meaning-searching = 編集のたびにソルバーが動きます。
editor-meaning-shortest = これより短い解答はありません。
editor-meaning-solvable = もっと短い解答があるかもしれません。
editor-meaning-unsolvable = すべての局面を探索しました。
editor-meaning-gave-up = さらに探索するか、自分でクリアして証明として保存してください。
editor-needs-player = プレイヤーが必要です。たとえば「MIAU は あなた」の文とネコを置きます。
editor-needs-goal = ゴールが必要です。たとえば「旗 は 勝ち」の文と旗を置きます。
editor-solution-back = 前の手 (,)
editor-solution-next = 次の手 (.)
editor-solution-step = 再生した解答の手数
editor-solution-draw = 盤面に描く
editor-solution-arrows-end = 矢印は{ $number }手目までです。続きは手を進めると見られます。
editor-solution-keep = 解答として保存
editor-problems = 問題
editor-problems-none = ありません。
editor-plain-win-advice = 「ステージ」の「ルール変更は不要」をオンにしてください
editor-problems-in-file = ファイル内
    .note = エラーのあるファイルはゲームで使えません。テキストエディターで直すと、ここに再読み込みされます。
editor-problem-in-line = { $line }行目：{ $problem }
editor-rules = ルール
editor-rule-given = { $sentence }（固定）
editor-rules-none = まだ文ができていません。
editor-label-twice = { $cell }のものにも、ラベル { $label } が付いています

## The fairness of hidden rules

editor-fairness = 公平さ
editor-fairness-solvable = クリア可能
    .tip = クリアできる手順があります。
editor-fairness-discoverable = 発見可能
    .tip = どのルールも、クリアまでに2回見ることができます。
editor-fairness-rules-matter = ルールが有意味
    .tip = 隠しルールで最短の解答が変わります。
editor-fairness-blind-route = 発動なしの道
    .tip = 隠しルールを発動させずにクリアする方法です。
    .some = あり
    .none = なし
editor-fairness-refuted = ✘ 不成立
editor-fairness-unknown = ? 不明
editor-fairness-invalid = 読み込めません
editor-fairness-unfinished = 未完成
editor-fairness-searching = 探索中…

## Ways to win

editor-difficulty = 難易度：{ $difficulty }（{ $grade }/5）
    .estimating = 難易度：推定中…
    .tip = ソルバーがクリアまでに試した量からの推定です。
editor-ways = クリア方法
editor-search-harder-tip = 全コアで10倍の時間をかけます (F6)
editor-way-play = ▶ { $count }手を再生
editor-way-is-meant = ✔ 想定
editor-way-mark-as-meant = これを想定の方法にする
editor-ways-searching = 探索中：{ $seen }/{ $most }（百万局面）
editor-untouched = どの方法でも使わないもの
editor-untouched-select = { $cell }を選択
editor-intents = すべてのクリアでの想定
editor-intent-forms = 「{ $sentence }」を作る
editor-intent-breaks = 「{ $sentence }」をくずす
editor-intent-never = 「{ $sentence }」を作らない
editor-intents-no-win = 確認できるクリア方法がまだありません。
editor-intent-unknown = 例外は未発見、ただし未証明
editor-intent-refuted = ⚠ 例外あり
editor-intent-play-exception = ▶ 例外を再生
editor-intents-note = これらの文は「ステージ」タブで変更できます。

## The Cell tab

editor-cell = マス{ $cell }（上から順）
editor-cell-lower = 下へ
editor-cell-raise = 上へ
editor-cell-facing = 向き
editor-cell-label = ラベル
    .hint = 隠しルール用
editor-cell-empty = 何もありません。
editor-cell-note = 選択ツール (S) でマスをクリックすると、ここに固定されます。

## Maps

editor-map-note = 道に沿って、ステージが1つずつ開きます。「マス」タブで、ものを入口、ゲート、秘密にできます。
editor-map-without-entrance = 入口のないステージ
editor-map-place = 配置
    .tip = 入口を持って、盤面をクリックします。
editor-map-no-pack = 行き先のステージを選ぶには、このマップをパックに保存してください。
editor-map-all-entered = パックの全ステージに入口があります。
editor-map-unknown-level = { $cell }の入口の行き先 `{ $id }` がパックにありません。
editor-map-opens = 行き先
    .nothing = なし
editor-gate-for = ゲート条件
    .none = ゲートなし
    .wins = クリア数
    .wins-here = このマップのクリア数
    .bonuses = おまけ
    .maps = クリアしたマップ
editor-gate-needs = 必要数
editor-gate-wins = { $count }クリア
editor-gate-wins-here = このマップで{ $count }クリア
editor-gate-bonuses = おまけ{ $count }個
editor-gate-maps = { $count }マップクリア
editor-map-unlocked = 最初から開放
editor-map-secret = 秘密
    .tip = 手前のステージをクリアするまで現れません。

## The Level tab

editor-level-about = 基本情報
editor-level-name-hint = IDと同じ
editor-level-id-hint = ファイル名と同じ
editor-level-author = 作者
editor-level-story = 物語
    .hint = 開始時に表示
editor-level-hint = ヒント
editor-level-further-hint = ヒント{ $number }
    .hint = よりくわしく
editor-level-notebook = ノート
    .hint = 同じ名前で共有
editor-level-solution = 解答
editor-level-plain-win = ルール変更は不要
    .tip = 最初のルールのままクリアする想定です。
editor-level-is-map = マップにする
    .tip = プレイヤーは、ここを歩いてステージを選びます。
editor-level-cleared-at = クリア条件
    .note = 数がなければ、全ステージのクリアが必要です。
editor-unit-wins = {" "}クリア
editor-unit-turns = {" "}ターン
editor-unit-ms = {" "}ms
editor-level-board = 盤面：{ $width } × { $height }
editor-edge-left = 左
editor-edge-right = 右
editor-edge-top = 上
editor-edge-bottom = 下
editor-column = 列
    .remove = 列を削除
    .add = 列を追加
editor-row = 行
    .remove = 行を削除
    .add = 行を追加
editor-level-size = サイズ
editor-width = 幅
editor-height = 高さ
editor-given = 固定の文
    .field = 固定の文
editor-given-add = 文を追加
    .tip = 盤面になくても成り立ちます。
editor-intended = 想定：すべてのクリアで
editor-intended-forms = 作る
    .add = 作る文…
editor-intended-breaks = くずす
    .add = くずす文…
editor-intended-never = 作らない
    .add = 作らない文…
editor-turns = ターン
editor-option-blocked = 進めない時
    .ignored = 無視する
    .wait = 待ったことにする
editor-option-sink = 沈む時
    .both = 両方沈む
    .stays = 「沈む」側は残る
editor-option-tie = 同時の時
    .defeat = 「負け」優先
    .win = 「勝ち」優先
editor-option-on-death = ミスの時
    .undo = 手を戻す
    .respawn = 復活
editor-option-clock = 時計
editor-option-auto-wait = 自動で待つ
editor-level-nouns = このステージの名詞
editor-decoration = かざり
    .nouns = 名詞
    .note = この名詞のものは描かれるだけで、ルールには関係しません。
editor-requires = 必要なMOD
    .add = MODを追加
    .note = 保存すると、単語を使っているMODが追加されます。
editor-legend = 略号
    .note = 保存する盤面テキストで使う、マスの短い名前です。
editor-legend-short-name = 略号
editor-legend-add = { $name }用に追加
    .disabled = 単語と重ならない略号を入力してください。
editor-generated-from = 生成元
    .forget = この情報を消す

## Formats

editor-format = 形式{ $format }
editor-format-is-old = 新しい形式には、もっと多くの単語があります。保存しても形式は変わりません。
editor-upgrade-button = 形式{ $format }に更新…
editor-upgrade = 形式{ $format }に更新しますか？
    .word = { $word }は形式{ $format }の単語です。
    .text = 形式{ $format }では単語が大きく増え、ターンの細かい処理が一部変わります。
    .pinned = 次の名前は、ここでは今の意味のままです：{ $names }。
    .no-solution = 試せる解答がありません。ソルバーがもう一度調べます。
    .still-wins = ✔ 今の解答でクリアできます。
    .no-longer-wins = ✘ 今の解答ではクリアできなくなります。ソルバーが別の解答を探します。
    .yes = 更新
editor-inert = 効果なし
    .hint = 独自の性質
    .note = このステージだけの性質です。パターンに書いたこと以外は何もしませんが、「気分が」で見分けられます。
    .help-hint = プレイヤーへの説明
editor-paths = 道
    .hint = 名詞
    .note = ステージのほかに、カーソルが歩けるものです。
editor-spellable = つづれる語
    .hint = 単語
    .switch = つづれる単語を限定する

## Patterns and counters

editor-patterns = パターン
    .note = [you | rock] -> [you | ] のように、マスの前後の状態で書くルールです。
editor-pattern-field = パターン
editor-pattern-remove = このパターンを削除
editor-pattern-runs-when = { $event }ときに実行されます。
editor-pattern-order = 順序
    .tip = 順序の小さいものは、単語のパターンより先に実行されます。
editor-pattern-add = パターンを追加
editor-counters = カウンター
editor-counter-add = カウンターを追加
editor-counter-name = 新しいカウンターの名前
editor-counter-exists = このカウンターはすでにあります。
editor-counters-full = カウンターの数が上限です。
editor-counter-remove = このカウンターを削除
editor-counter-label = 表示名
editor-counter-emoji = 絵文字
    .hint = なし
editor-counter-start = 初期値
editor-counter-most = 最大値
    .before = 最大{" "}
    .after = {""}
editor-counter-hidden = プレイ中は非表示

## Nouns and pictures

editor-noun-for-level = このステージの名詞
editor-noun-for-pack = パック全体の名詞
editor-noun-picture = 画像
editor-emoji-search = 絵文字を英語で検索
editor-emoji-not-found = その名前の絵文字はありません。名詞は文字入りのタイルになります。
editor-noun-confirm-change = 変更
editor-noun-confirm-add = 追加
editor-use-picture-file = 画像ファイルを使う…
editor-pack-picture = パックの画像
editor-noun-change-picture = 画像を変更
editor-noun-label = 表示名
editor-noun-colour = 色
editor-noun-terrain = 地形
editor-noun-points = 絵の向き
    .none = なし
editor-noun-animated = 複数の画像があります。ファイルで設定します。
editor-noun-add = 名詞を追加…
editor-usual-colour = 標準の色を使う
editor-noun-from-lua = `{ $name }` は mod.lua で定義されています。そちらで変更してください
editor-noun-name-taken = `{ $name }` は性質か略号に使われています。別の名前にしてください
editor-picture-name-taken = { $file } という別の画像があります。ファイル名を変えてください。
editor-terrain-none = なし
editor-terrain-wall = 壁
editor-terrain-thicket = しげみ
editor-terrain-liquid = 液体
editor-terrain-floor = 床

## The Hidden tab

editor-hidden = 隠しルール
    .note = どこにも書かれていないルールです。プレイヤーは、起きたことから推理します。
editor-hidden-add-rule = 隠しルールを追加
editor-hidden-add-pattern = 隠しパターンを追加
editor-hidden-remove = 削除
editor-hidden-pattern-summary = { $occasion }、パターン { $id } が実行されます。
editor-initial = ライフの開始時
editor-initial-summary = 最初に、{ $outcome }。
editor-initial-add = 開始時の効果を追加
    .tip = 出口を最初から隠すなど、知らせずに起きる効果です。
editor-rule-told-as = 説明文
    .pattern = パターンそのもの
    .summary = 上の行と同じ
editor-rule-id-taken = このIDは別のルールが使っています。
editor-rule-moment = タイミング
editor-rule-when = きっかけ
editor-rule-object = もの
editor-rule-touches = ふれる相手
editor-rule-deaths = ミス回数
editor-rule-under = しきい値
editor-rule-every = 間隔
editor-rule-direction = 方向
editor-rule-rule = ルール
editor-rule-sentence = 文
editor-rule-subject = 主語
editor-rule-verb = 動詞
editor-rule-value = 値
editor-rule-if-some = ある場合
editor-rule-if-no = ない場合
editor-rule-after = 発動後
editor-rule-not-after = 発動前
editor-rule-only = 制限
    .once = 1ライフに1回
editor-rule-and = かつ
    .menu = 条件…
    .each = ある種類のものごとに
    .some = …がある場合
    .none = …がない場合
    .after = 別のルールの発動後
    .not-after = 別のルールの発動前
    .once = 1ライフに1回だけ
editor-rule-then = 効果
editor-rule-target = 対象
editor-rule-property = 性質
editor-rule-noun = 名詞
editor-rule-way = 方向
    .facing = 向いている方向
editor-rule-repeat = ふさがれるまで
editor-rule-pushes = 押してもよい
editor-rule-to = 行き先
    .cell = マス
    .next = 次の…
    .offset = 相対位置
editor-rule-cell = マス
    .aiming = 盤面をクリック
    .pick = { $cell } 選択…
editor-rule-next = 次のもの
editor-rule-by = 移動量

## What sets a hidden rule off

editor-trigger-player-touch = プレイヤーがふれる
editor-trigger-object-touch = ものがふれる
editor-trigger-death-count = ミスの回数
editor-trigger-move-direction = 移動の方向
editor-trigger-timer-below = 時計の残り
editor-trigger-turn = ターン
editor-trigger-destroyed = こわれる
editor-trigger-rule-fired = ルールの発動
editor-trigger-sentence-formed = 文ができる
editor-trigger-sentence-broken = 文がくずれる
editor-trigger-while = 条件を満たす間

## What a hidden rule does

editor-effect-grant = 性質を付ける
editor-effect-revoke = 性質を外す
editor-effect-become-dangerous = 危険にする
editor-effect-become-safe = 安全にする
editor-effect-disappear = 消す
editor-effect-become = 変身させる
editor-effect-spawn = 出現させる
editor-effect-teleport-player = プレイヤーをワープ
editor-effect-move-exit = 出口を移動
editor-effect-nudge = ずらす
editor-effect-hide-exit = 出口を隠す
editor-effect-reveal-exit = 出口を見せる
editor-effect-lock = ロック
editor-effect-unlock = ロック解除
editor-effect-reverse-gravity = 重力を反転

## The moments of a turn at which a pattern runs

editor-moment-start = 開始時
editor-moment-intent = 移動前
editor-moment-step = 移動中
editor-moment-blocked = 進めない時
editor-moment-moved = 移動後
editor-moment-act = 作用時
editor-moment-late = 最後

## Menus of things in a hidden rule

editor-role-player = プレイヤー
editor-role-any = 何でも
editor-role-self = そのもの
editor-role-other = ふれた相手
editor-names-roles = 役割
editor-names-in-level = このステージ内
editor-names-labels = ラベル
editor-names-properties = 性質
editor-names-other-nouns = その他の名詞
editor-filter-add = しぼり込む
editor-filter-remove = しぼり込まない
editor-filter-nested = フィルター
editor-filter-where = {"   "}場所
editor-filter-except = {"   "}例外
editor-filter-add-exception = 例外を追加
editor-reach-anywhere = どこでも
editor-reach-here = 同じマス
editor-reach-ahead = 前
editor-reach-adjacent = 上下左右
editor-reach-around = 周囲8マス

## The pack view

editor-pack-close = ‹ 閉じる
    .tip = エディターを閉じます
editor-pack-others = パック…
    .tip = 別のパックを開くか、作ります
editor-pack-add-level = + ステージ
    .tip = ステージを追加して編集します
editor-pack-add-world = + ワールド
    .tip = ステージをまとめるワールドを追加します
editor-pack-add-map = + マップ
    .tip = まだ入口のないステージに通じるマップを追加します
editor-pack-play-tip = パックをプレイします
editor-pack-share-tip = 配るためのファイルやリンクを作ります
editor-check-all = すべて検査
    .tip = 全ステージの解答を探します
    .stop = 中止（{ $done }/{ $all }）
editor-pack-tally = { $proved }/{ $all } 証明済み
editor-pack-unsaved = パックは未保存です：{ $reason }
editor-pack-name = パックの名前
editor-pack-author = 作者
editor-pack-no-picture = 画像
    .tip = パックの画像を選びます
editor-pack-about = 説明
    .hint = タイトル画面に出す一言
editor-ending = エンディング
editor-ending-text = 本文
    .hint = ゲームクリア時に表示
editor-ending-after = 条件
    .all = 全ステージ
editor-credits = クレジット
    .hint = 協力してくれた人
editor-pack-nouns = パック全体の名詞
editor-pack-nouns-from-lua = ほかに mod.lua で{ $count }個定義されています。
editor-colours = 色
editor-colour-accent = 強調
editor-colour-background = 背景
editor-colour-board = 盤面
editor-colour-panel = パネル
editor-colour-ink = 文字
editor-pack-requires-note = どのステージでも、これらのMODの単語を使えます。
editor-pack-files = ファイル
    .note = 変更はすぐに { $folder } に保存されます。
editor-pack-advice-pointer = ステージをクリックで名前変更・複製・削除、ダブルクリックで編集、ドラッグで並べかえができます。
editor-pack-advice-keys = 矢印キーで選択、Ctrl+矢印で移動、Enterで編集、F2で名前を変更します。
editor-selected-edit = 編集
    .tip = ステージエディターで開きます
editor-selected-duplicate = 複製
    .tip = すぐ後ろにコピーを追加します
editor-selected-remove-level-tip = パックから外します
editor-selected-remove-world-tip = ワールドを削除します。ステージは残ります
editor-selected-built-by-lua = mod.lua が作るステージなので、コピーとして開きます。
editor-world-blurb = 一言説明
editor-world-needs = ワールドの開放に必要なクリア数
    .before = 開放条件{" "}
    .after = {" "}クリア
editor-world-size-and-needs = { $levels } · { $count }クリアで開放

## The cards of a pack's levels

editor-cards-maps = マップ
editor-cards-levels = ステージ
editor-card-add = ステージを追加
    .name = ここにステージを追加
editor-card-checking = 確認中…
editor-card-broken = ✘ 読み込めません
editor-card-first-map = スタート地点
editor-card-map = マップ
editor-card-unsolvable = ✘ クリア不可能
editor-card-unproved = ? 未証明
editor-card-misstated = ⚠ 解答に誤り
editor-card-proved = ✔ { $count }手
editor-card-proved-and-graded = ✔ { $count }手 · { $difficulty }

## Doubts about a level

editor-doubt-about-selected = このステージは{ $doubt }。
editor-doubt-about-named = 「{ $title }」は{ $doubt }
editor-doubt-unchecked = まだ検査していません
editor-doubt-broken = 読み込めません：{ $reason }

## Sharing

editor-share-title = 「{ $name }」を共有
editor-share-page = 1つのファイル
    .note = ダブルクリックで開けるページです。インターネットは不要です。
editor-share-site = サイトのzip
    .note = ゲーム公開サイト用です。最上位に index.html があります。
editor-share-level-file = ステージファイル
    .note = MIAUで遊んだり編集したりできる .toml です。
editor-share-mod-zip = MODのzip
    .note = MIAUにドロップするとインストールでき、編集もできます。
editor-share-link = リンクをコピー
    .hint = リンクを開くMIAUサイトのアドレス
    .copied = { $count }文字のリンクをコピーしました。サウンド以外はすべて入っています。
editor-share-checking = クリアできるか確認中…
    .progress = クリアできるか確認中… { $done }/{ $all }
    .skip = 確認をスキップ
editor-share-warning = ⚠ { $warning }。
editor-share-level-proved = ✔ 証明済みです。
editor-share-pack-proved = ✔ 全ステージ証明済みです。
editor-share-anyway = このままでも共有できます。
editor-share-more-warnings = ほか{ $count }件。このままでも共有できます。
editor-share-making = ファイルを作成中…
editor-share-building = Webプレイヤーをビルド中です（初回は数分かかります）：{ $count }個完了。
editor-share-note = ファイルは上書きされず、毎回別の名前になります。
editor-share-unproved = このステージは未証明です：解答が見つかりませんでした
editor-share-lone-map = マップはパックがないとどこにも通じません。パックの画面から共有してください
editor-share-unsolvable = このステージはクリアできません
editor-share-empty-pack = 共有するものがありません。まずステージを追加してください。
editor-share-failed = パックを共有できません
editor-level-does-not-load = このステージはまだ読み込めません。「問題」を確認してください。
editor-share-picture-in-file = ステージファイルには画像 { $file } を入れられません。リンクかパックで共有してください
editor-making-gif = GIFを作成中…
editor-picture-busy = 前の画像をまだ作成中です。
editor-picture-not-saved = 画像を保存できませんでした：{ $cause }。

## Choosing a file

editor-browse-open = ステージを開く
    .yes = 開く
editor-browse-save = ステージを別名で保存
editor-browse-import = Kekeのセットを取り込む
    .yes = 取り込む
editor-browse-picture = PNGかSVGを選択
editor-file-name-hint = ファイル名またはフルパス
editor-browse-upload = この端末から…
editor-browse-folder = 場所：{ $folder }
editor-browse-recent = 最近
editor-browse-up = ↑ 上へ

## Questions

editor-failure-text =
    { $reason }

    下書きは元のままです。
editor-leave = エディターを閉じますか？
    .text = 保存するものはありません。
    .no = 編集を続ける
editor-unsaved = 先に保存しますか？
    .text = { $title }に未保存の変更があります。
    .discard = 変更を捨てる
editor-conflict = ディスク上のファイルが変更されました
    .text = 別のプログラムが{ $title }を変更しました。こちらにも変更があります。
    .keep = 下書きを残す
    .load = ファイルを読み込む
editor-lossy = 読めなかった部分を捨てますか？
    .text =
        ファイルの次の部分は読めませんでした。保存すると上書きされます：

        { $parts }
    .yes = このまま保存
editor-replace = ファイルを上書きしますか？
    .exists =
        { $file } はすでにあります。

        上書きすると、元のファイルは同じ場所に .bak として残ります。
    .unreadable =
        { $file } を読めません：{ $reason }。

        上書きすると、元のファイルは同じ場所に .bak として残ります。
    .yes = 上書き
editor-recovery = 下書きを復元しますか？
    .text = { $name }の変更が未保存のまま、MIAUが終了しました。
    .unnamed = 新しいステージの変更が未保存のまま、MIAUが終了しました。
    .yes = 復元
    .discard = 捨てる
    .later = あとで決める
editor-from-game = ゲームから開く
    .search = 検索
    .note = 組み込みのステージやLuaで作られたステージは、コピーとして開きます。

## Generating and importing

editor-generate = たたき台を生成
    .note = 設定が同じなら、いつも同じステージになります。クリアできることは証明済みです。
    .yes = 生成
editor-generate-kind = 種類
    .words = 単語パズル
    .hidden = 隠しルール
editor-generate-world = ワールド
editor-generate-difficulty = 難易度
editor-generate-seed = シード
editor-import = 1つ開くか、すべて保存
    .author = 作：{ $author }
    .yes = すべてMODとして保存
editor-import-counts =
    読み込み{ $read }件、失敗{ $left_out }件。
    ここではクリアできないため除いた解答：{ $lost }件。
editor-import-failed = セットを取り込めませんでした
editor-import-empty = セットにステージがありません
editor-import-needs-name = MODに名前を付けてください。
editor-imported = セットはMOD「{ $name }」になりました。ステージは「ゲームから開く」で選べます。

## Saving into a mod, and choosing a pack

editor-into-mod = MODに保存
editor-into-mod-new = 新しいMOD
editor-into-mod-file = ファイル名
editor-into-mod-exists = このMODには { $file } がすでにあります。上書きすると、元のファイルは .bak として残ります。
    .yes = 上書き
editor-into-mod-save = ステージを保存
    .note = ステージの並べかえや共有は、パックの画面でできます。
editor-into-mod-rename = ステージ名を変更
    .note = 名前を変更すると { $file } と置きかわります。コピーなら、ステージが1つ増えます。
editor-into-mod-move = ステージを移動
    .note = 移動すると { $file }.bak だけが残ります。コピーなら、{ $file } は別のステージとして残ります。
editor-into-mod-copy = コピーを保存
    .note = { $file } は別のMODのものなので、そちらに残ります。
editor-into-mod-view = パックを表示
editor-packs = パック
    .note = パックは、ステージ、マップ、エンディングをまとめた自分だけのゲームです。
editor-packs-new = 新しいパック
editor-packs-make = パックを作る
editor-packs-upload = zipを開く…
editor-packs-needs-name = パックに名前を付けてください。
editor-into-mod-bad-name = ファイル名には文字、数字、_、- を使ってください。
editor-into-mod-lossy = ファイルの読めなかった部分が失われます。通常の保存で、その一覧を確認できます。
editor-into-mod-id-taken = { $pack }にはID `{ $id }` のステージがすでにあります。このステージのIDを変えてください。
editor-into-mod-same-name = 大文字と小文字のちがいだけでは、新しい名前にできません。
editor-into-mod-saved = 保存しました。今は { $file } を編集しています。

## Saving a run as a test

editor-test = テストとして保存
    .note = { $file } に書き込み、mod.lua に登録します。
    .yes = テストを保存
editor-test-no-mod = テストするMODがありません
    .text =
        テストはMODのフォルダーに保存しますが、そのようなMODがオンになっていません。

        「ファイル」メニューの「MODに保存…」でMODを作り、「直前のプレイをテストに保存…」を選んでください。
editor-test-expects-at-start = 開始時に、結果「{ $outcome }」と次の盤面を期待します：
editor-test-expects-after = 手順 { $moves } のあとに、結果「{ $outcome }」と次の盤面を期待します：
editor-test-expects-after-many = { $count }手のあとに、結果「{ $outcome }」と次の盤面を期待します：
editor-test-play-first = まずステージをプレイしてください (F5)。その手順がテストになります。
editor-test-nothing = 保存するものはありません。
editor-test-saved = { $pack }に { $file } として保存しました。
editor-test-not-listed = テストはまだMODに登録されていません
    .text =
        テストは保存しましたが、{ $reason }

        実行するには、MODの `tests` に "{ $file }" を追加してください。
editor-manifest-not-changed = { $file } は変更されませんでした：{ $cause }。

## Notices

editor-copied = 盤面テキストとしてコピーしました。
editor-tests-hide-rules = テストプレイで隠しルールを表示しないようにしました。
editor-tests-show-rules = テストプレイで隠しルールを表示するようにしました。
editor-paste-failed = クリップボードに盤面がありません：{ $reason }。
editor-paste-empty = テキストがありません
editor-board-limit = 盤面の1辺は1〜{ $most }マスです。
editor-solution-kept = 今の手順を解答にしました。パーは{ $count }です。
editor-upgraded = ステージを形式{ $format }にしました。「元に戻す」で取り消せます。
editor-opened-copy = これはコピーです。保存すると自分のファイルになります。
editor-saved = { $file } を保存しました
editor-saved-unlisted = 保存しましたが、このファイルは{ $pack }に登録されていません。「MODに保存」で追加できます。
editor-file-gone = ファイルがディスクからなくなりました。保存すると作り直します。
editor-file-unreadable = ディスク上のファイルが変更され、読めなくなりました：{ $reason }
editor-file-reloaded = ディスク上のファイルが変更されたので、再読み込みしました。「元に戻す」で前の内容に戻せます。
editor-gif-needs-solution = GIFを作るには解答が必要です。
editor-pack-empty = プレイするものがありません。まずステージを追加してください。
editor-removed = 「{ $name }」を削除しました。「元に戻す」で戻せます。
editor-draft-left-behind = 前回の終了時に未保存のステージがありました。エディターを開くと復元できます。
editor-pack-not-loaded-yet = パックはまだ読み込まれていません。少し待ってから試してください。
editor-autosave-failed = 下書きを自動保存できません：{ $reason }。

## Failures: the titles of dialogs, and their reasons

editor-open-failed = 開けませんでした
editor-pack-does-not-load = パック { $id } を読み込めません。
editor-pack-open-failed = パックを開けませんでした
editor-level-open-failed = ステージを開けませんでした
editor-level-save-failed = ステージを保存できませんでした
editor-pack-save-failed = パックを保存できませんでした
    .text =
        { $reason }

        このまま続けると、パックへの最後の変更が失われることがあります。
editor-add-failed = 何も追加されませんでした
editor-too-many-worlds = パックのワールドは{ $count }個までです。
editor-level-unreadable = このステージは読めません。
editor-pack-file-unreadable = { $file } を読めません：{ $reason }
editor-problem-in-file = { $file }：{ $problem }
editor-problem-in-file-and-line = { $file }、{ $line }行目：{ $problem }
editor-other-picture-there = { $file } は、このステージのものとは別の画像です。名前を変えるか、別の場所に保存してください。
editor-other-music-there = { $file } は、このステージのものとは別の曲です。名前を変えるか、別の場所に保存してください。
editor-no-data-folder = パックを作るためのデータフォルダーがありません。
editor-folder-in-the-way = { $folder } があるため、MOD { $id } を置けません。
editor-outside-pack = { $file } はパックのフォルダーの外にあります。

## Files in a browser

editor-place-levels = 自作ステージ
editor-place-packs = 自作パック
editor-place-uploads = アップロード
editor-pack-left-out = パック { $id } にエラーがあるため、除外しています
editor-upload-pack-kept = { $file } を自作パックに追加しました。
editor-upload-kept = このブラウザーに { $file } として保存しました。
editor-upload-unknown = ステージ、パックのzip、画像、ステージのセット、進行状況のファイルのいずれかが必要です
editor-zip-lacks-manifest = zipに { $file } がありません
editor-zip-has-lua = このパックには独自のLuaがあり、デスクトップ版でしか動きません。代わりにリンクで開いてください
editor-zip-outside-pack = { $file } はパックのフォルダーの外にあります
editor-tests-need-desktop = MODのテストはデスクトップ版で保存します
editor-site-incomplete = サイトの一部がまだ届いていません。少し待ってから試してください
editor-downloaded = { $file } をダウンロードしました。
editor-stored-cannot-read = このファイルを読めません：{ $reason }
editor-stored-cannot-write = このファイルに書き込めません：{ $reason }
editor-stored-cannot-read-named = { $file } を読めません：{ $reason }
editor-stored-damaged = こわれています
editor-stored-missing = そのファイルはありません
editor-stored-outside = { $file } はフォルダーの外にあります
editor-stored-bad-picture = { $file } { $cause }
