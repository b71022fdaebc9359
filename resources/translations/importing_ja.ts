<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Add Case Frames…</source>
        <translation>格フレームを追加…</translation>
    </message>
</context>
<context>
    <name>AddCaseFramesDialog</name>
    <message>
        <source>Add case frames</source>
        <translation>格フレームの追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Your decisions and repairs are kept. A sense that has drifted waits in Check again.</source>
        <translation>判定と修正はそのまま残ります。大きく変わった語義は「再確認」に入ります。</translation>
    </message>
    <message>
        <source>Matched to senses by their content: {count:,}</source>
        <translation>内容から既存の語義に対応づけ: {count:,}</translation>
    </message>
    <message>
        <source>Updated: {count:,}</source>
        <translation>更新: {count:,} 件</translation>
    </message>
    <message>
        <source>Already there: {count:,}</source>
        <translation>登録済み: {count:,} 件</translation>
    </message>
    <message>
        <source>Left as they were, because they have decisions: {count:,}</source>
        <translation>判定があるため変更しなかったもの: {count:,} 件</translation>
    </message>
    <message>
        <source>Waiting in Check again: {count:,}</source>
        <translation>「再確認」で待機中: {count:,}</translation>
    </message>
    <message>
        <source>Case frames added: {count:,}</source>
        <translation>追加した格フレーム: {count:,} 件</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
</context>
<context>
    <name>IntakeForm</name>
    <message>
        <source>The starter set: frequent Japanese verbs</source>
        <translation>入門用データ（日本語の高頻度動詞）</translation>
    </message>
    <message>
        <source>A file of case frames</source>
        <translation>格フレームのファイル</translation>
    </message>
    <message>
        <source>A corpus, to build case frames from</source>
        <translation>コーパス（格フレームを自動構築）</translation>
    </message>
    <message>
        <source>File to import</source>
        <translation>インポートするファイル</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Choose the file to import</source>
        <translation>インポートするファイルの選択</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Choose a language, or type any language code</source>
        <translation>言語を選ぶか、言語コードを入力してください</translation>
    </message>
    <message>
        <source>Minimum frequency</source>
        <translation>最低頻度</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Most frequent</source>
        <translation>頻度上位の件数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Optional: one verb on each line</source>
        <translation>省略可: 1 行に動詞を 1 つ</translation>
    </message>
    <message>
        <source>Only these verbs</source>
        <translation>対象の動詞</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>Copulas</source>
        <translation>判定詞</translation>
    </message>
    <message>
        <source>Nouns</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>Sentences for each sense</source>
        <translation>語義ごとの文の数</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Tell senses apart by reading (takes minutes)</source>
        <translation>文を読んで語義を分ける（数分かかります）</translation>
    </message>
    <message>
        <source>Gives cleaner senses. It needs the encoder, which is under Resources.</source>
        <translation>語義の混在が減ります。エンコーダーが必要です（「リソース」から追加できます）。</translation>
    </message>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>KCF predicates</source>
        <translation>KCF の述語の種類</translation>
    </message>
    <message>
        <source>No file is needed</source>
        <translation>ファイルは不要です</translation>
    </message>
    <message>
        <source>KCF XML, CSV, TSV, xlsx or JSON Lines</source>
        <translation>KCF XML、CSV、TSV、xlsx、JSON Lines</translation>
    </message>
    <message>
        <source>CoNLL-U, plain text or KNP output</source>
        <translation>CoNLL-U、テキスト、KNP の出力</translation>
    </message>
    <message>
        <source>Choose the corpus files</source>
        <translation>コーパスファイルの選択</translation>
    </message>
    <message>
        <source>Choose the case frames</source>
        <translation>格フレームファイルの選択</translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Project file</source>
        <translation>プロジェクトファイル</translation>
    </message>
    <message>
        <source>Where to keep the project</source>
        <translation>プロジェクトの保存先</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>保存先…</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>データ…</translation>
    </message>
    <message>
        <source>Other vectors, another FrameNet release, a word list or a parallel corpus</source>
        <translation>別のベクトル、別の版の FrameNet、対訳辞書、対訳コーパス</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>プロジェクトに名前を付けて保存</translation>
    </message>
    <message>
        <source>FrameLink projects</source>
        <translation>FrameLink プロジェクト</translation>
    </message>
</context>
<context>
    <name>ParserOffer</name>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>spaCy&apos;s {model} is a single download of under 50 MB, with a licence of its own. After that FrameLink works offline.</source>
        <translation>spaCy の {model}（50 MB 未満、独自のライセンスあり）を一度だけダウンロードします。その後はオフラインで使えます。</translation>
    </message>
    <message>
        <source>spaCy publishes no model for this language. Choose the folder of one from elsewhere, or parse the text into CoNLL-U with Stanza or UDPipe.</source>
        <translation>spaCy はこの言語のモデルを公開していません。ほかで入手したモデルのフォルダーを選ぶか、Stanza や UDPipe でテキストを CoNLL-U に解析してください。</translation>
    </message>
    <message>
        <source>Choose a spaCy model</source>
        <translation>spaCy のモデルを選択</translation>
    </message>
    <message>
        <source>Installing the parser</source>
        <translation>構文解析器をインストール中</translation>
    </message>
</context>
<context>
    <name>PreviewPanel</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>述語</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Cases and fillers</source>
        <translation>格と格要素</translation>
    </message>
    <message>
        <source>Case frames to import</source>
        <translation>インポートする格フレーム</translation>
    </message>
    <message>
        <source>Choose a file, or the starter set, to see its case frames here.</source>
        <translation>ファイルか入門用データを選ぶと、その格フレームがここに表示されます。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>This is plain text, which needs a parser for its language.</source>
        <translation>これは未解析のテキストです。この言語の構文解析器が必要です。</translation>
    </message>
    <message>
        <source>This cannot be imported as it is:</source>
        <translation>このままではインポートできません:</translation>
    </message>
    <message>
        <source>No case frames were found. Check the language and the filters.</source>
        <translation>格フレームが見つかりません。言語と絞り込み条件を確認してください。</translation>
    </message>
    <message>
        <source>Case frames: {count:,}. Predicates: {predicates:,}.</source>
        <translation>格フレーム {count:,} 件、述語 {predicates:,} 語。</translation>
    </message>
    <message>
        <source>From the first {sentences:,} sentences; the import reads them all.</source>
        <translation>先頭の {sentences:,} 文からの結果です。インポートでは全文を読み込みます。</translation>
    </message>
    <message>
        <source>From the start of a long file; the import reads all of it.</source>
        <translation>大きなファイルの先頭部分です。インポートでは全体を読み込みます。</translation>
    </message>
    <message>
        <source>Sentences: {sentences:,}. Verbs: {verbs:,}. Arguments kept: {kept:.0%}.</source>
        <translation>文: {sentences:,}&#x3000;動詞: {verbs:,}&#x3000;取り込まれる項: {kept:.0%}</translation>
    </message>
    <message>
        <source>Commonest predicates: {names}</source>
        <translation>頻度の高い述語: {names}</translation>
    </message>
    <message>
        <source>Commonest cases: {names}</source>
        <translation>頻度の高い格: {names}</translation>
    </message>
</context>
</TS>
