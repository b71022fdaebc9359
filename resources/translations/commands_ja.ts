<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
</TS>
