<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Split into Packets…</source>
        <translation>分担ファイルに分割…</translation>
    </message>
    <message>
        <source>Merge Projects…</source>
        <translation>プロジェクトを統合…</translation>
    </message>
</context>
<context>
    <name>AgreementCard</name>
    <message>
        <source>Annotators</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>一致率</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ</source>
        <translation>Cohen の κ</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s α {value}</source>
        <translation>Krippendorff の α {value}</translation>
    </message>
</context>
<context>
    <name>MergeDialog</name>
    <message>
        <source>Merge Projects</source>
        <translation>プロジェクトの統合</translation>
    </message>
    <message>
        <source>The decisions and case frames of other project files are added to this one. Those files stay as they are. Merging twice, or in another order, gives the same result. Undo does not take a merge back.</source>
        <translation>他のプロジェクトファイルの判定と格フレームを、このプロジェクトに加えます。元のファイルは変更されません。繰り返し統合しても、順序を変えても結果は同じです。統合は［元に戻す］では取り消せません。</translation>
    </message>
    <message>
        <source>Files to merge</source>
        <translation>統合するファイル</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>ファイルを追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>一覧から外す</translation>
    </message>
    <message>
        <source>Add the packets that your annotators sent back.</source>
        <translation>作業者から戻ってきた分担ファイルを追加してください。</translation>
    </message>
    <message>
        <source>FrameLink projects (*{suffix});;All files (*)</source>
        <translation>FrameLink プロジェクト (*{suffix});;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Stopped part way. Merge the same files again to finish.</source>
        <translation>途中で中止しました。同じファイルをもう一度統合すると完了します。</translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>統合中</translation>
    </message>
    <message>
        <source>New verdicts, edits and notes: {entries:,}. New senses: {new:,}. Senses matched by content or changed by an edit: {matched:,}.</source>
        <translation>新しい判定・編集・メモ: {entries:,} 件。新しい語義: {new:,} 件。内容で対応づいた語義、または編集で変わった語義: {matched:,} 件。</translation>
    </message>
    <message>
        <source>Verdicts that wait in the Check again queue: {count:,}.</source>
        <translation>「再確認」キューで待っている判定: {count:,} 件。</translation>
    </message>
    <message>
        <source>Definitions and sentence labels in the Conflicts tab: {count:,}.</source>
        <translation>「不一致」タブにある定義と文のラベル: {count:,} 件。</translation>
    </message>
    <message>
        <source>Case frames in conflict: {count:,}. Settle them in the Conflicts tab.</source>
        <translation>判定の分かれた格フレームが {count:,} 件あります。［不一致］タブで裁定してください。</translation>
    </message>
</context>
<context>
    <name>SplitDialog</name>
    <message>
        <source>Packet</source>
        <translation>分担ファイル</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>In every packet</source>
        <translation>全員に共通</translation>
    </message>
    <message>
        <source>Split into Packets</source>
        <translation>分担ファイルに分割</translation>
    </message>
    <message>
        <source>Each packet is a project file to send to one annotator, and holds whole verbs. The verbs that all receive let you measure agreement. This project stays as it is.</source>
        <translation>動詞単位で分けたプロジェクトファイルを、作業者ごとに 1 つ作ります。全員に配る動詞があれば、一致度を測れます。このプロジェクトは変更されません。</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>分担ファイル</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Verbs that all receive</source>
        <translation>全員に配る動詞</translation>
    </message>
    <message>
        <source>Counting the verbs…</source>
        <translation>動詞を数えています…</translation>
    </message>
    <message>
        <source>Splitting</source>
        <translation>分割中</translation>
    </message>
    <message>
        <source>Stopped. No packet was made.</source>
        <translation>中止しました。分担ファイルは作成していません。</translation>
    </message>
    <message>
        <source>The packets are in {folder}. When they come back, merge them into this file.</source>
        <translation>分担ファイルを {folder} に作成しました。戻ってきたら、このプロジェクトに統合してください。</translation>
    </message>
</context>
<context>
    <name>TeamView</name>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>α and κ are 1 for full agreement and 0 for chance. Bulk verdicts are left out.</source>
        <translation>α と κ は完全一致で 1、偶然と同程度で 0 です。一括判定は含みません。</translation>
    </message>
    <message>
        <source>Agreement on frames</source>
        <translation>フレームの一致度</translation>
    </message>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Over each person&apos;s own verdicts, before any ruling. No frame is a label too.</source>
        <translation>裁定前の各作業者の判定が対象です。「該当なし」も 1 つのラベルとして数えます。</translation>
    </message>
    <message>
        <source>Agreement on roles</source>
        <translation>意味役割の一致度</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Over each case, between people who chose the same frame.</source>
        <translation>同じフレームを選んだ作業者の間で、格ごとに比べます。</translation>
    </message>
    <message>
        <source>Agreement on kinds of match</source>
        <translation>対応の種類の一致度</translation>
    </message>
    <message>
        <source>Exact, close, broad, narrow or related, where the frame is the same.</source>
        <translation>同じフレームを選んだ人の間での、完全・近似・上位・下位・関連の一致です。</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Case frames worked on</source>
        <translation>作業した格フレーム</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>One chose</source>
        <translation>一方の選択</translation>
    </message>
    <message>
        <source>Another chose</source>
        <translation>他方の選択</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Frames most often confused</source>
        <translation>判定が分かれやすいフレーム</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>No case frame has verdicts from two people yet.
Split the project into packets that overlap, then merge them.</source>
        <translation>2 人以上が判定した格フレームはまだありません。
重なりのある分担ファイルに分割し、作業後に統合してください。</translation>
    </message>
    <message>
        <source>No two people have approved the same frame yet.</source>
        <translation>2 人以上が同じフレームを承認した例はまだありません。</translation>
    </message>
    <message>
        <source>Whoever gives a verdict is listed here.</source>
        <translation>判定した作業者がここに並びます。</translation>
    </message>
    <message>
        <source>No two people have chosen different frames.</source>
        <translation>フレームの選択が分かれた例はありません。</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>不一致</translation>
    </message>
</context>
</TS>
