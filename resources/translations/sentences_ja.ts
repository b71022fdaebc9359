<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Add Sentences…</source>
        <translation>用例を追加…</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Its frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Take the reader&apos;s frame</source>
        <translation>読解結果のフレームにする</translation>
    </message>
    <message>
        <source>It has no frame</source>
        <translation>この用例は該当なし</translation>
    </message>
    <message>
        <source>Follow the link again</source>
        <translation>リンクのラベルに戻す</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>代表例</translation>
    </message>
    <message>
        <source>Argument to the right</source>
        <translation>右の項</translation>
    </message>
    <message>
        <source>Argument to the left</source>
        <translation>左の項</translation>
    </message>
    <message>
        <source>Its FE</source>
        <translation>FE</translation>
    </message>
    <message>
        <source>Take its FE away</source>
        <translation>FE を外す</translation>
    </message>
    <message>
        <source>New argument</source>
        <translation>項を追加</translation>
    </message>
    <message>
        <source>Its ends</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Unexpressed FE</source>
        <translation>省略された FE</translation>
    </message>
    <message>
        <source>Pick line</source>
        <translation>行を選ぶ</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>分離</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Misparsed</source>
        <translation>解析誤り</translation>
    </message>
    <message>
        <source>Search the sentences</source>
        <translation>用例を検索</translation>
    </message>
    <message>
        <source>Only this filler, or all</source>
        <translation>この語だけ／すべて</translation>
    </message>
    <message>
        <source>Next order</source>
        <translation>次の並び順</translation>
    </message>
    <message>
        <source>Copy the sentences</source>
        <translation>用例をコピー</translation>
    </message>
    <message>
        <source>Back to the link</source>
        <translation>リンクに戻る</translation>
    </message>
</context>
<context>
    <name>AddSentencesDialog</name>
    <message>
        <source>Add Sentences</source>
        <translation>用例を追加</translation>
    </message>
    <message>
        <source>Each use of a verb goes to the sense that it fits, up to {count} a sense. Counts and decisions stay as they are, and you can go on reviewing meanwhile.</source>
        <translation>動詞の用例を、それぞれ当てはまる語義に加えます（1 語義あたり {count} 件まで）。頻度と判定は変わりません。追加している間もレビューを続けられます。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>ファイルを選ぶ…</translation>
    </message>
    <message>
        <source>CoNLL-U, KNP output or plain text, in the project&apos;s language.</source>
        <translation>プロジェクトと同じ言語の CoNLL-U、KNP の出力、またはテキスト。</translation>
    </message>
    <message>
        <source>Your own corpus</source>
        <translation>手持ちのコーパス</translation>
    </message>
    <message>
        <source>Download {size} MB</source>
        <translation>ダウンロード ({size} MB)</translation>
    </message>
    <message>
        <source>Add the copy found</source>
        <translation>見つかったデータを追加</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>NLTK&apos;s JEITA corpus (literature from Aozora Bunko and Project Sugita Genpaku) and KNB corpus (blogs). Each text keeps its own licence. Reading them takes a few minutes.</source>
        <translation>NLTK の JEITA コーパス（青空文庫とプロジェクト杉田玄白の作品）と KNB コーパス（ブログ）です。ライセンスは作品ごとに異なります。読み込みには数分かかります。</translation>
    </message>
    <message>
        <source>The starter project&apos;s sentences</source>
        <translation>スタータープロジェクトの用例</translation>
    </message>
    <message>
        <source>The folder that holds jeita and knbc</source>
        <translation>jeita と knbc のあるフォルダー</translation>
    </message>
</context>
<context>
    <name>Adding</name>
    <message>
        <source>Sentences are still being added.</source>
        <translation>用例をまだ追加しています。</translation>
    </message>
    <message>
        <source>Stopped. Adding the same corpus again completes the work.</source>
        <translation>中止しました。同じコーパスをもう一度追加すると、残りが入ります。</translation>
    </message>
    <message>
        <source>Adding sentences</source>
        <translation>用例を追加中</translation>
    </message>
    <message>
        <source>Uses added: {0.added:,}; O shows them. Already there: {0.known:,}. Beyond a full sample: {0.spare:,}. Of other verbs: {0.unknown:,}. Sense unclear: {0.unclear:,}.</source>
        <translation>用例を {0.added:,} 件追加しました（O で表示）。追加済み {0.known:,} 件、上限超過 {0.spare:,} 件、対象外の動詞 {0.unknown:,} 件、語義不明 {0.unclear:,} 件。</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>No sentence matches.</source>
        <translation>該当する用例はありません。</translation>
    </message>
    <message>
        <source>in conflict</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>no frame</source>
        <translation>該当なし</translation>
    </message>
</context>
<context>
    <name>Concordance</name>
    <message>
        <source>Concordance</source>
        <translation>コンコーダンス</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>This sense has no sentences.</source>
        <translation>この語義には用例がありません。</translation>
    </message>
    <message>
        <source>Add sentences from a corpus…</source>
        <translation>コーパスから用例を追加…</translation>
    </message>
    <message>
        <source>Read, label or split these sentences</source>
        <translation>用例を読む・ラベルを付ける・分離する</translation>
    </message>
    <message>
        <source>move the start</source>
        <translation>始点を動かす</translation>
    </message>
    <message>
        <source>go to its words</source>
        <translation>位置を動かす</translation>
    </message>
    <message>
        <source>move the end</source>
        <translation>終点を動かす</translation>
    </message>
    <message>
        <source>select more</source>
        <translation>範囲を広げる</translation>
    </message>
    <message>
        <source>by letter</source>
        <translation>1 文字ずつ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>or drag over the words</source>
        <translation>ドラッグでも選べます</translation>
    </message>
</context>
<context>
    <name>Labeller</name>
    <message>
        <source>This sentence is misparsed. X brings it back.</source>
        <translation>この用例は解析誤りです。X で元に戻せます。</translation>
    </message>
    <message>
        <source>Settle this sentence first: a digit takes one view.</source>
        <translation>先にこの用例の不一致を解消してください。数字キーでどれかを採用します。</translation>
    </message>
    <message>
        <source>Give this sentence a frame first, with /.</source>
        <translation>先に / でこの用例のフレームを選んでください。</translation>
    </message>
    <message>
        <source>The reader has not read this sentence.</source>
        <translation>この用例はまだ読解されていません。</translation>
    </message>
    <message>
        <source>This sentence has no argument. A adds one.</source>
        <translation>この用例には項がありません。A で追加できます。</translation>
    </message>
</context>
<context>
    <name>LineList</name>
    <message>
        <source>Sentences</source>
        <translation>用例</translation>
    </message>
</context>
<context>
    <name>Loader</name>
    <message>
        <source>Opening the sentences</source>
        <translation>用例を開いています</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
</context>
<context>
    <name>ParserDialog</name>
    <message>
        <source>Plain text needs a parser</source>
        <translation>テキストの読み込みには構文解析器が必要です</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>The frame of this sentence</source>
        <translation>この用例のフレーム</translation>
    </message>
    <message>
        <source>Type part of a frame&apos;s name, or an English word</source>
        <translation>フレーム名の一部か英単語を入力</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>読解結果</translation>
    </message>
    <message>
        <source>Lexical units</source>
        <translation>語彙項目 (LU)</translation>
    </message>
    <message>
        <source>FE of {frame} for “{words}”</source>
        <translation>「{words}」に付ける {frame} の FE</translation>
    </message>
    <message>
        <source>FE (• core)</source>
        <translation>FE（• はコア）</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Typical fillers</source>
        <translation>典型的な語</translation>
    </message>
    <message>
        <source>no FE</source>
        <translation>FE なし</translation>
    </message>
    <message>
        <source>known from the context</source>
        <translation>文脈から特定できる</translation>
    </message>
    <message>
        <source>left open</source>
        <translation>不特定のまま</translation>
    </message>
    <message>
        <source>left out by the construction, as in a passive</source>
        <translation>受身など、構文による省略</translation>
    </message>
    <message>
        <source>take this mark off</source>
        <translation>この印を外す</translation>
    </message>
    <message>
        <source>A core FE of {frame} that is not expressed</source>
        <translation>{frame} のコア FE のうち、省略されているもの</translation>
    </message>
    <message>
        <source>FE</source>
        <translation>FE</translation>
    </message>
    <message>
        <source>Move the chosen sentences ({count}) to</source>
        <translation>選んだ用例（{count} 件）の移動先</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>格要素</translation>
    </message>
    <message>
        <source>Type to narrow the list</source>
        <translation>入力して絞り込み</translation>
    </message>
</context>
<context>
    <name>Regrouping</name>
    <message>
        <source>This verb has no other sense. S splits one off.</source>
        <translation>この動詞にはほかの語義がありません。S で新しい語義に分離できます。</translation>
    </message>
    <message>
        <source>Opening the verb</source>
        <translation>動詞を開いています</translation>
    </message>
</context>
<context>
    <name>SentenceText</name>
    <message>
        <source>The whole sentence</source>
        <translation>用例の全文</translation>
    </message>
</context>
<context>
    <name>ValenceView</name>
    <message>
        <source>FEs, and how they are realised</source>
        <translation>FE とその実現形</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>用例数</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>確認済み</translation>
    </message>
    <message>
        <source>Valence patterns</source>
        <translation>結合価パターン</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>パターン</translation>
    </message>
    <message>
        <source>Each FE</source>
        <translation>FE 別</translation>
    </message>
    <message>
        <source>No sentence of this unit has an FE yet. File ▸ Add Sentences adds a corpus.</source>
        <translation>この語彙項目には FE の付いた用例がまだありません。「ファイル ▸ 用例を追加」でコーパスを追加できます。</translation>
    </message>
    <message>
        <source>passive</source>
        <translation>受身</translation>
    </message>
    <message>
        <source>causative</source>
        <translation>使役</translation>
    </message>
    <message>
        <source>causative passive</source>
        <translation>使役受身</translation>
    </message>
    <message>
        <source>potential</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>ViewBar</name>
    <message>
        <source>Show every sentence again</source>
        <translation>すべての用例を表示</translation>
    </message>
    <message>
        <source>Search (L)</source>
        <translation>検索 (L)</translation>
    </message>
    <message>
        <source>Text to look for in the sentences</source>
        <translation>用例から探す文字列</translation>
    </message>
    <message>
        <source>Order of the sentences</source>
        <translation>用例の並び順</translation>
    </message>
    <message>
        <source>Most telling first</source>
        <translation>典型的な順</translation>
    </message>
    <message>
        <source>By filler</source>
        <translation>格要素順</translation>
    </message>
    <message>
        <source>By the words before</source>
        <translation>前文脈順</translation>
    </message>
    <message>
        <source>By the words after</source>
        <translation>後文脈順</translation>
    </message>
    <message>
        <source>Doubtful first</source>
        <translation>疑わしい順</translation>
    </message>
    <message>
        <source>Sentences: {total}</source>
        <translation>用例 {total} 件</translation>
    </message>
    <message>
        <source>{shown} of {total}</source>
        <translation>{total} 件中 {shown} 件</translation>
    </message>
    <message>
        <source>{count} checked</source>
        <translation>確認済み {count} 件</translation>
    </message>
    <message>
        <source>{count} picked</source>
        <translation>選択 {count} 件</translation>
    </message>
</context>
<context>
    <name>WholeSentence</name>
    <message>
        <source>Its labels and source</source>
        <translation>ラベルと出典</translation>
    </message>
    <message>
        <source>reads as {frame}, {probability:.0%}</source>
        <translation>読解では {frame}（{probability:.0%}）</translation>
    </message>
    <message>
        <source>misparsed</source>
        <translation>解析誤り</translation>
    </message>
    <message>
        <source>checked by {who}</source>
        <translation>{who} が確認済み</translation>
    </message>
    <message>
        <source>no frame, says {who}</source>
        <translation>該当なし（{who}）</translation>
    </message>
    <message>
        <source>as read, {probability:.0%}</source>
        <translation>読解による（{probability:.0%}）</translation>
    </message>
    <message>
        <source>from the approved link</source>
        <translation>承認済みリンクによる</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Labelled in different ways. A digit settles it.</source>
        <translation>ラベルが一致しません。数字キーでどれかを採用します。</translation>
    </message>
    <message>
        <source>not labelled</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>該当なし</translation>
    </message>
</context>
</TS>
