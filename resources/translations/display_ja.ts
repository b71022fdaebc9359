<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
    <name>SentenceText</name>
    <message>
        <source>The whole sentence</source>
        <translation>用例の全文</translation>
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
