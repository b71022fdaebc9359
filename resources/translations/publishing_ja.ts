<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Title, Authors and Licence…</source>
        <translation>題名・著者・ライセンス…</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>Title, Authors and Licence</source>
        <translation>題名・著者・ライセンス</translation>
    </message>
    <message>
        <source>One name on each line</source>
        <translation>1行に1名ずつ</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>題名</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>著者</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Every export carries these. For another licence, type its name or its web address. Sentences keep the licence of their corpus.</source>
        <translation>すべてのエクスポートに記載されます。ほかのライセンスは、名前かURLを入力してください。例文には元のコーパスのライセンスが適用されます。</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV（表計算ソフト向け）</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>SSSOM TSV, for mapping tools</source>
        <translation>SSSOM TSV（マッピングツール向け）</translation>
    </message>
    <message>
        <source>A web page to share (HTML)</source>
        <translation>共有用のウェブページ（HTML）</translation>
    </message>
    <message>
        <source>A lexicon in FrameNet&apos;s LU XML (zip)</source>
        <translation>FrameNet の LU XML 形式の辞書 (zip)</translation>
    </message>
    <message>
        <source>Labelled sentences: JSON Lines</source>
        <translation>ラベル付きの文：JSON Lines</translation>
    </message>
    <message>
        <source>Labelled sentences: UIMA XMI, for INCEpTION</source>
        <translation>ラベル付きの文：UIMA XMI（INCEpTION用）</translation>
    </message>
    <message>
        <source>Only the case frames in the list as it is filtered</source>
        <translation>絞り込み中の一覧にある格フレームのみ</translation>
    </message>
    <message>
        <source>Also as a full-text corpus</source>
        <translation>全文コーパスとしても書き出す</translation>
    </message>
    <message>
        <source>Only those that a person has checked</source>
        <translation>人が確認した文のみ</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Your decisions are saved in the project already. An export is a copy for other tools.</source>
        <translation>判定はすでにプロジェクトに保存されています。エクスポートは他のツールで使うための写しです。</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>文</translation>
    </message>
    <message>
        <source>The list now: {filters}</source>
        <translation>現在の一覧: {filters}</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>No licence is stated</source>
        <translation>ライセンス未指定</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>Links written to {path}: {count:,}.</source>
        <translation>{count:,} 件のリンクを {path} に書き出しました。</translation>
    </message>
    <message>
        <source>Sentences written to {path}: {count:,} ({checked:,} checked).</source>
        <translation>{path} に {count:,} 文を書き出しました（確認済み {checked:,} 文）。</translation>
    </message>
    <message>
        <source>Left out until the annotators&apos; conflict is settled: {count:,}.</source>
        <translation>作業者間の不一致が未裁定の {count:,} 件は除外しました。</translation>
    </message>
    <message>
        <source>Left out until they are confirmed in Check again: {count:,}.</source>
        <translation>再確認が済むまで除外：{count:,} 件。</translation>
    </message>
    <message>
        <source>Left out because they are discarded: {count:,}.</source>
        <translation>破棄済みのため除外：{count:,} 件。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
</context>
</TS>
