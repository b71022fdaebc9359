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
    <name>ParserDialog</name>
    <message>
        <source>Plain text needs a parser</source>
        <translation>テキストの読み込みには構文解析器が必要です</translation>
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
</TS>
