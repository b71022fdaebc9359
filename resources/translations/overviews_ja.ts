<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>FramesView</name>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Type a frame. Enter goes to its verbs; there Enter reviews, V shows valences.</source>
        <translation>フレームを入力または選択します。Enter で動詞の一覧へ移り、そこでは Enter でレビュー、V で結合価を表示します。</translation>
    </message>
    <message>
        <source>Frame name or English word</source>
        <translation>フレーム名または英単語</translation>
    </message>
    <message>
        <source>Search frames</source>
        <translation>フレームを検索</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>独自</translation>
    </message>
    <message>
        <source>Only the project&apos;s frames, and those with added FEs</source>
        <translation>独自フレームと、FE を追加したフレームだけを表示</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>FEs and fillers</source>
        <translation>FE と格要素</translation>
    </message>
    <message>
        <source>Verbs of the frame</source>
        <translation>このフレームの動詞</translation>
    </message>
    <message>
        <source>What fills each FE (• core)</source>
        <translation>各 FE に現れる語（• はコア）</translation>
    </message>
    <message>
        <source>FE</source>
        <translation>FE</translation>
    </message>
    <message>
        <source>&amp;New Frame…</source>
        <translation>新しいフレーム(&amp;N)…</translation>
    </message>
    <message>
        <source>E&amp;dit…</source>
        <translation>編集(&amp;D)…</translation>
    </message>
    <message>
        <source>In approved links</source>
        <translation>承認済みのリンク</translation>
    </message>
    <message>
        <source>In proposed links</source>
        <translation>提案中のリンク</translation>
    </message>
    <message>
        <source>The verb&apos;s valence patterns</source>
        <translation>動詞の結合価パターン</translation>
    </message>
    <message>
        <source>Saved: {frame}</source>
        <translation>保存しました: {frame}</translation>
    </message>
    <message>
        <source>No frame has this name or this lexical unit.</source>
        <translation>この名前や語彙項目を持つフレームはありません。</translation>
    </message>
    <message>
        <source>retired</source>
        <translation>廃止</translation>
    </message>
    <message>
        <source>Case frames: {approved:,} approved, {proposed:,} proposed</source>
        <translation>格フレーム: 承認済み {approved:,} 件、提案 {proposed:,} 件</translation>
    </message>
    <message>
        <source>(the {count} most frequent of each are shown)</source>
        <translation>（それぞれ頻度上位 {count} 件を表示）</translation>
    </message>
    <message>
        <source>Retired. Edit brings it back, with its links.</source>
        <translation>廃止されています。「編集」からリンクごと復帰できます。</translation>
    </message>
    <message>
        <source>The project&apos;s own.</source>
        <translation>独自フレーム。</translation>
    </message>
    <message>
        <source>The project&apos;s own, under {parent}.</source>
        <translation>{parent} を継承する独自フレーム。</translation>
    </message>
    <message>
        <source>No verb is linked to this frame or has it ranked first. To link one, open it in Review and press /.</source>
        <translation>このフレームにリンクされた動詞も、これを 1 位の候補とする動詞もありません。リンクするには、レビュー画面で動詞を開いて / を押してください。</translation>
    </message>
    <message>
        <source>Proposed, {confidence:.0%}</source>
        <translation>提案 {confidence:.0%}</translation>
    </message>
</context>
<context>
    <name>GrowthPlot</name>
    <message>
        <source>Approve a link in Review
to start this line.</source>
        <translation>レビュー画面でリンクを承認すると
グラフが表示されます。</translation>
    </message>
</context>
<context>
    <name>NoFrameView</name>
    <message>
        <source>No frame</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>A group is a candidate for a new frame: D defines one. Enter reviews a row.</source>
        <translation>グループは新しいフレームの候補です。D で定義し、Enter でその行をレビューします。</translation>
    </message>
    <message>
        <source>Least similarity in a group, 0 to 1</source>
        <translation>グループ内の類似度の下限（0〜1）</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>In English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Nearest frame</source>
        <translation>最も近いフレーム</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Cases and fillers</source>
        <translation>格と格要素</translation>
    </message>
    <message>
        <source>Groups of no-frame verdicts</source>
        <translation>「該当なし」のグループ</translation>
    </message>
    <message>
        <source>Define a Frame for the Group…</source>
        <translation>このグループのフレームを定義…</translation>
    </message>
    <message>
        <source>When FrameNet has no frame for a case frame, press N in Review.
Such case frames gather here, the similar ones together.</source>
        <translation>FrameNet に合うフレームがないときは、レビュー画面で N を押してください。
その格フレームが、似たものどうしでここにまとまります。</translation>
    </message>
    <message>
        <source>Like no other</source>
        <translation>似たものなし</translation>
    </message>
    <message>
        <source>Case frames: {total:,}. Groups: {groups:,}.</source>
        <translation>格フレーム {total:,} 件、{groups:,} グループ</translation>
    </message>
    <message>
        <source>The {shown:,} most frequent of {total:,}. Groups: {groups:,}.</source>
        <translation>{total:,} 件のうち頻度上位 {shown:,} 件、{groups:,} グループ</translation>
    </message>
    <message>
        <source>Defined: {frame}</source>
        <translation>定義しました: {frame}</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>A case frame is decided once it is approved or has no frame.</source>
        <translation>「承認済み」または「該当なし」の格フレームを判定済みとして数えます。</translation>
    </message>
    <message>
        <source>Case frames decided</source>
        <translation>判定済みの格フレーム</translation>
    </message>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Corpus frequency covered</source>
        <translation>コーパス頻度のカバー率</translation>
    </message>
    <message>
        <source>% of uses</source>
        <translation>頻度の割合 (%)</translation>
    </message>
    <message>
        <source>Frames covered</source>
        <translation>カバーしたフレーム</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Share of uses</source>
        <translation>頻度の割合</translation>
    </message>
    <message>
        <source>By status</source>
        <translation>状態別</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>判定数</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>累計</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>日別</translation>
    </message>
    <message>
        <source>{part:,.0f} of {whole:,.0f}</source>
        <translation>{part:,.0f} / {whole:,.0f}</translation>
    </message>
    <message>
        <source>{share} of the project</source>
        <translation>プロジェクト全体の {share}</translation>
    </message>
    <message>
        <source>{part:,.0f} of {whole:,.0f} uses</source>
        <translation>総頻度 {whole:,.0f} のうち {part:,.0f}</translation>
    </message>
    <message>
        <source>FrameNet&apos;s frames with an approved link. Own frames: {count:,}</source>
        <translation>承認済みリンクのある FrameNet のフレーム（ほかに独自フレーム {count:,}）</translation>
    </message>
    <message>
        <source>FrameNet&apos;s frames with an approved link</source>
        <translation>承認済みのリンクがある FrameNet のフレーム</translation>
    </message>
    <message>
        <source>Each day&apos;s work will be counted here.</source>
        <translation>日ごとの作業量がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>点検</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
</context>
</TS>
