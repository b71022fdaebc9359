<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Add an Earlier Lexicon…</source>
        <translation>既存の辞書を追加…</translation>
    </message>
    <message>
        <source>Known LUs Without a Sense…</source>
        <translation>語義のない既知のLU…</translation>
    </message>
</context>
<context>
    <name>AddLexiconDialog</name>
    <message>
        <source>Add an Earlier Lexicon</source>
        <translation>既存の辞書を追加</translation>
    </message>
    <message>
        <source>File or folder</source>
        <translation>ファイルまたはフォルダー</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
    </message>
    <message>
        <source>What the lexicon holds</source>
        <translation>辞書の内容</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>A table of lemmas and frames, or a FrameNet release&apos;s LU XML. Each pair becomes a hint: it lifts that frame in the ranking of the verb&apos;s senses, and decides nothing.</source>
        <translation>見出し語とフレームの表、またはFrameNet形式のLU XMLを読み込みます。各組はヒントとなり、その動詞の語義でフレームの順位を上げます。判定にはなりません。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み込み中</translation>
    </message>
    <message>
        <source>New hints: {count:,}.</source>
        <translation>新しいヒント：{count:,} 件。</translation>
    </message>
    <message>
        <source>In the project already: {count:,}.</source>
        <translation>追加済み：{count:,} 件。</translation>
    </message>
    <message>
        <source>Left out as not verbs: {count:,}.</source>
        <translation>動詞でないため除外：{count:,} 件。</translation>
    </message>
    <message>
        <source>Unknown frames, which are left out ({count:,}):</source>
        <translation>不明なフレーム（{count:,} 件、除外します）：</translation>
    </message>
    <message>
        <source>Verbs that the project lacks, kept for later ({count:,}):</source>
        <translation>プロジェクトにない動詞（{count:,} 件、今後のために保持します）：</translation>
    </message>
</context>
<context>
    <name>MissingUnitsDialog</name>
    <message>
        <source>Known LUs Without a Sense</source>
        <translation>語義のない既知のLU</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>In the project</source>
        <translation>プロジェクトでの状況</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>辞書</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>プロジェクトを読み込み中</translation>
    </message>
    <message>
        <source>Remove Its Hints</source>
        <translation>この辞書のヒントを削除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Every known LU has an approved sense.</source>
        <translation>既知のLUにはすべて承認済みの語義があります。</translation>
    </message>
    <message>
        <source>File ▸ Add an Earlier Lexicon brings in known LUs.</source>
        <translation>「ファイル ▸ 既存の辞書を追加」で既知のLUを取り込めます。</translation>
    </message>
    <message>
        <source>LUs with no approved sense: {count:,}. Enter opens the verb&apos;s likeliest sense, which you can approve or split.</source>
        <translation>承認済みの語義がないLU：{count:,} 件。Enterで最も近い語義を開き、承認または分割できます。</translation>
    </message>
    <message>
        <source>Proposed for {case_frame}</source>
        <translation>{case_frame} の第1候補</translation>
    </message>
    <message>
        <source>Other senses only: {count:,}</source>
        <translation>ほかの語義のみ：{count:,} 件</translation>
    </message>
    <message>
        <source>The verb is missing</source>
        <translation>動詞がありません</translation>
    </message>
</context>
</TS>
