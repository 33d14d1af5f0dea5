### Model-translated from the English file of the same name.

language-name = 日本語
list-separator = 、

## Amounts

count-moves = { $count }手
count-levels = { $count }ステージ
count-deaths = ミス{ $count }回
count-bonuses = おまけ{ $count }個

## Faults in a Fluent file

fluent-bad-tag = `fr` や `pt-BR` のような言語タグが必要です
fluent-too-large = 言語ファイルは{ $megabytes } MBまでです
fluent-too-many-brackets = 1つのメッセージに使えるかっこは{ $most }個までです
fluent-long-number = 選択のあるメッセージでは、数は{ $most }けたまでです
fluent-expected-message = `word-rock = Fels` のようなメッセージが必要です。IDに使えるのは a〜z、数字、-、_ だけで、2行目以降はスペースで字下げします
fluent-no-default = 選択には、`*[other]` のように `*` の付いた項目が1つ必要です
fluent-syntax = Fluentの書式ではありません：{ $cause }
