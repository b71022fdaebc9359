<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export Links</source>
        <translation>リンクのエクスポート</translation>
    </message>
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
        <source>A lexicon in FrameNet&apos;s LU XML (zip)</source>
        <translation>FrameNet の LU XML 形式の辞書 (zip)</translation>
    </message>
    <message>
        <source>Only the case frames in the list as it is filtered</source>
        <translation>絞り込み中の一覧にある格フレームのみ</translation>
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
        <source>The list now: {filters}</source>
        <translation>現在の一覧: {filters}</translation>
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
        <source>Left out until the annotators&apos; conflict is settled: {count:,}.</source>
        <translation>作業者間の不一致が未裁定の {count:,} 件は除外しました。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
</context>
</TS>
