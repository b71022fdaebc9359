<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>BulkDialog</name>
    <message>
        <source>Bulk Approve or Reject</source>
        <translation>一括承認・一括却下</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Approve the proposed frame</source>
        <translation>提案されたフレームを承認</translation>
    </message>
    <message>
        <source>Reject the proposed frame</source>
        <translation>提案されたフレームを却下</translation>
    </message>
    <message>
        <source>Lowest confidence</source>
        <translation>確信度の下限</translation>
    </message>
    <message>
        <source>Highest confidence</source>
        <translation>確信度の上限</translation>
    </message>
    <message>
        <source>where the confidence is</source>
        <translation>対象とする確信度</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>意味役割</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Over the list as it is filtered: {filter}</source>
        <translation>対象は絞り込み中の一覧です: {filter}</translation>
    </message>
    <message>
        <source>Case frames that get this verdict: {count:,}, the least confident shown first. Skipped: {decided:,} with a verdict, {unranked:,} with no proposal. The verdicts are marked as bulk, and one Undo takes them all back.</source>
        <translation>{count:,} 件の格フレームにこの判定を付けます（確信度の低い順に表示）。判定済みの {decided:,} 件と提案のない {unranked:,} 件は対象外です。判定は一括処理として記録され、［元に戻す］1 回ですべて取り消せます。</translation>
    </message>
    <message>
        <source>No undecided case frame matches. Widen the confidence range, or change the filter.</source>
        <translation>条件に合う未判定の格フレームがありません。確信度の範囲を広げるか、絞り込みを変えてください。</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Another frame</source>
        <translation>他のフレーム</translation>
    </message>
    <message>
        <source>Type part of a frame&apos;s name, or an English word</source>
        <translation>フレーム名の一部か英単語を入力</translation>
    </message>
    <message>
        <source>Lexical units</source>
        <translation>語彙項目 (LU)</translation>
    </message>
    <message>
        <source>Parents of {frame}</source>
        <translation>{frame} の親フレーム</translation>
    </message>
    <message>
        <source>{frame} has no parent frame.</source>
        <translation>{frame} に親フレームはありません。</translation>
    </message>
    <message>
        <source>Children of {frame}</source>
        <translation>{frame} の子フレーム</translation>
    </message>
    <message>
        <source>{frame} has no child frame.</source>
        <translation>{frame} に子フレームはありません。</translation>
    </message>
    <message>
        <source>Siblings of {frame}</source>
        <translation>{frame} の兄弟フレーム</translation>
    </message>
    <message>
        <source>{frame} has no sibling frame.</source>
        <translation>{frame} に兄弟フレームはありません。</translation>
    </message>
    <message>
        <source>Type to narrow the list</source>
        <translation>入力して絞り込み</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>関係</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>FE of {frame} for {case}</source>
        <translation>{case} に対応する {frame} の FE</translation>
    </message>
    <message>
        <source>FE (• core)</source>
        <translation>FE（• はコア）</translation>
    </message>
    <message>
        <source>In the matrix</source>
        <translation>行列の値</translation>
    </message>
    <message>
        <source>Typical fillers</source>
        <translation>典型的な語</translation>
    </message>
    <message>
        <source>What to review next</source>
        <translation>次にレビューするもの</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>作業順</translation>
    </message>
</context>
<context>
    <name>VerbSheet</name>
    <message>
        <source>The verb&apos;s case frames</source>
        <translation>この動詞の格フレーム</translation>
    </message>
    <message>
        <source>A digit, Space or a click ticks a row; A ticks every undecided one.</source>
        <translation>数字、Space、クリックで行を選択します。A で未判定の行をすべて選択します。</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Its frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>{verb}: one verdict on {frame} for the ticked case frames</source>
        <translation>{verb}: 選択した格フレームについて {frame} をまとめて判定</translation>
    </message>
    <message>
        <source>{count} uses</source>
        <translation>頻度 {count}</translation>
    </message>
</context>
</TS>
