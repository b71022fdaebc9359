<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>ChoicePanel</name>
    <message>
        <source>Choices</source>
        <translation>選択肢</translation>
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
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Each choice in full</source>
        <translation>各選択肢の詳細</translation>
    </message>
    <message>
        <source>Settle</source>
        <translation>裁定する</translation>
    </message>
    <message>
        <source>Pick every edit to keep</source>
        <translation>残す編集をすべて選んでください</translation>
    </message>
    <message>
        <source>Pick one to keep</source>
        <translation>残すものを一つ選んでください</translation>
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
        <source>About</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>In dispute</source>
        <translation>争点</translation>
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
    <name>Disputes</name>
    <message>
        <source>Keep it, approved as {frames}</source>
        <translation>{frames} として承認したまま残す</translation>
    </message>
    <message>
        <source>None of these edits</source>
        <translation>どの編集も採らない</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>sentences: {count:,}</source>
        <translation>文 {count:,} 件</translation>
    </message>
    <message>
        <source>Split off {what}</source>
        <translation>{what} を分割</translation>
    </message>
    <message>
        <source>Move {what} to {other}</source>
        <translation>{what} を {other} へ移動</translation>
    </message>
    <message>
        <source>Drop {what}</source>
        <translation>{what} を除外</translation>
    </message>
    <message>
        <source>Join with {other}</source>
        <translation>{other} と統合</translation>
    </message>
    <message>
        <source>Rename to {name}</source>
        <translation>{name} に改名</translation>
    </message>
    <message>
        <source>Discard the sense</source>
        <translation>語義を破棄</translation>
    </message>
    <message>
        <source>Their settling of earlier edits</source>
        <translation>先の編集に対するこの人の裁定</translation>
    </message>
    <message>
        <source>Sentence labels</source>
        <translation>文のラベル</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>Until this is settled, links may use the FEs of every definition.</source>
        <translation>裁定するまでは、どの定義の FE もリンクに使えます。</translation>
    </message>
    <message>
        <source>Retire it</source>
        <translation>廃止する</translation>
    </message>
    <message>
        <source>These lose their frame or an FE: {links}</source>
        <translation>フレームまたは FE を失うリンク: {links}</translation>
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
        <source>Kind of match</source>
        <translation>対応の種類</translation>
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
</TS>
