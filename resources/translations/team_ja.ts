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
    <name>ConflictsView</name>
    <message>
        <source>Conflicts</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>A digit picks a verdict, N no frame, / another frame. Enter settles, J and K move, O opens it in Review. Each person&apos;s verdict is kept.</source>
        <translation>数字で判定を選択、N で該当なし、/ で他のフレーム、Enter で裁定、J・K で移動、O でレビュー画面へ。各作業者の判定は残ります。</translation>
    </message>
    <message>
        <source>Which conflicts to list</source>
        <translation>一覧に表示する不一致</translation>
    </message>
    <message>
        <source>Settled</source>
        <translation>裁定済み</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>{count:,} to settle</source>
        <translation>残り {count:,} 件</translation>
    </message>
    <message>
        <source>Your rulings will be listed here.</source>
        <translation>裁定した格フレームがここに並びます。</translation>
    </message>
    <message>
        <source>No conflicts.</source>
        <translation>不一致はありません。</translation>
    </message>
    <message>
        <source>Pick a verdict first: press its digit.</source>
        <translation>先に数字キーで判定を選んでください。</translation>
    </message>
    <message>
        <source>Settled: {case_frame} → {frame}. {key} takes it back.</source>
        <translation>裁定しました: {case_frame} → {frame}。{key} で取り消せます。</translation>
    </message>
</context>
<context>
    <name>EvidencePanel</name>
    <message>
        <source>Cases, fillers and sentences</source>
        <translation>格・格要素・例文</translation>
    </message>
    <message>
        <source>Where annotators disagree, the link is left out of exports until you settle it here. To bring in their work, choose File ▸ Merge Projects.</source>
        <translation>作業者の判定が分かれたリンクは、ここで裁定するまでエクスポートされません。各作業者の成果は［ファイル ▸ プロジェクトを統合］で取り込めます。</translation>
    </message>
    <message>
        <source>{count:,.0f} uses</source>
        <translation>頻度 {count:,.0f}</translation>
    </message>
    <message>
        <source>Note by {annotator}:</source>
        <translation>{annotator} のメモ:</translation>
    </message>
</context>
<context>
    <name>FrameNotes</name>
    <message>
        <source>The frames in question</source>
        <translation>争点のフレーム</translation>
    </message>
    <message>
        <source>Their FEs and lexical units appear here.</source>
        <translation>各フレームの FE と語彙項目がここに表示されます。</translation>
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
        <source>New verdicts and notes: {entries:,}. New case frames: {case_frames:,}.</source>
        <translation>判定とメモを {entries:,} 件、格フレームを {case_frames:,} 件追加しました。</translation>
    </message>
    <message>
        <source>Case frames in conflict: {count:,}. Settle them in the Conflicts tab.</source>
        <translation>判定の分かれた格フレームが {count:,} 件あります。［不一致］タブで裁定してください。</translation>
    </message>
</context>
<context>
    <name>OpinionTable</name>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Each person&apos;s verdict will stand here, side by side.</source>
        <translation>各作業者の判定がここに並びます。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>判定者</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Ruling by {name}</source>
        <translation>{name} の裁定</translation>
    </message>
    <message>
        <source>The ranker</source>
        <translation>ランカー</translation>
    </message>
</context>
<context>
    <name>RulingForm</name>
    <message>
        <source>Your ruling</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Pick a verdict above, or type a frame</source>
        <translation>上の判定を選ぶか、フレーム名を入力</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>理由（省略可）</translation>
    </message>
    <message>
        <source>Note on the ruling</source>
        <translation>裁定のメモ</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>裁定する</translation>
    </message>
    <message>
        <source>FE for {case}</source>
        <translation>{case} の FE</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>対応なし</translation>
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
