<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Checks</name>
    <message>
        <source>Alike, with another frame</source>
        <translation>酷似した語義でフレームが違う</translation>
    </message>
    <message>
        <source>FEs look swapped</source>
        <translation>FE の入れ違いの疑い</translation>
    </message>
    <message>
        <source>Unusual FE</source>
        <translation>異例の FE</translation>
    </message>
    <message>
        <source>Core FE missing</source>
        <translation>コア FE の欠落</translation>
    </message>
    <message>
        <source>Breaks Requires</source>
        <translation>Requires 違反</translation>
    </message>
    <message>
        <source>Breaks Excludes</source>
        <translation>Excludes 違反</translation>
    </message>
    <message>
        <source>Bulk approval in doubt</source>
        <translation>疑わしい一括承認</translation>
    </message>
    <message>
        <source>A related frame fits better</source>
        <translation>近縁のフレームの方が適合</translation>
    </message>
    <message>
        <source>Still looks mixed</source>
        <translation>語義混在の疑い</translation>
    </message>
    <message>
        <source>Its fillers are {share:.0%} like those of {other}, which has {instead}.</source>
        <translation>格要素が {other}（{instead}）と {share:.0%} 似ています。</translation>
    </message>
    <message>
        <source>{case} is {element} and {second_case} is {second_element}. Their fillers and other links suggest the reverse.</source>
        <translation>{case} が {element}、{second_case} が {second_element} ですが、格要素と他のリンクからは逆と見られます。</translation>
    </message>
    <message>
        <source>{case} is {element} here, but {instead} in {count:,} of the frame&apos;s other links, such as {other}.</source>
        <translation>ここでは {case} が {element} ですが、同じフレームの他のリンク {count:,} 件（{other} など）では {instead} です。</translation>
    </message>
    <message>
        <source>{case} is {element} here, but its fillers suggest {instead}.</source>
        <translation>ここでは {case} が {element} ですが、格要素からは {instead} と見られます。</translation>
    </message>
    <message>
        <source>No case takes {instead}, yet {case} is in {share:.0%} of the uses and has no FE.</source>
        <translation>{instead} を担う格がありませんが、用例の {share:.0%} に現れる {case} に FE がありません。</translation>
    </message>
    <message>
        <source>No case takes {instead}, yet {count:,} of the checked sentences show it.</source>
        <translation>{instead} を担う格がありませんが、確認済みの文 {count:,} 件に現れています。</translation>
    </message>
    <message>
        <source>{element} ({case}) requires {instead}, which no case takes.</source>
        <translation>{element}（{case}）には {instead} が必要ですが、それを担う格がありません。</translation>
    </message>
    <message>
        <source>{element} ({case}) excludes {second_element} ({second_case}), yet the two cases occur together.</source>
        <translation>{element}（{case}）と {second_element}（{second_case}）は共起できませんが、この二つの格は共起しています。</translation>
    </message>
    <message>
        <source>It was approved in bulk, and the ranker now puts {instead} first.</source>
        <translation>一括承認されましたが、ランカーは現在 {instead} を 1 位にしています。</translation>
    </message>
    <message>
        <source>The ranker finds {instead}, a close relative of {frame}, far likelier.</source>
        <translation>ランカーは {frame} の近縁の {instead} をはるかに有力と見ています。</translation>
    </message>
    <message>
        <source>Its fillers point to several frames. Review offers a split.</source>
        <translation>格要素が複数のフレームを示しています。レビュー画面に分割案があります。</translation>
    </message>
</context>
<context>
    <name>ChecksView</name>
    <message>
        <source>Checks</source>
        <translation>点検</translation>
    </message>
    <message>
        <source>Enter opens the case frame in Review. D dismisses a query, or brings it back.</source>
        <translation>Enter で格フレームをレビュー画面に開きます。D で指摘を除外・復帰します。</translation>
    </message>
    <message>
        <source>Which queries to list</source>
        <translation>表示する指摘</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>除外</translation>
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
        <source>Query</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>指摘</translation>
    </message>
    <message>
        <source>The links in question</source>
        <translation>対象のリンク</translation>
    </message>
    <message>
        <source>All queries</source>
        <translation>すべての指摘</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>除外済み</translation>
    </message>
    <message>
        <source>Approved links checked: {links:,}.</source>
        <translation>点検した承認済みリンク: {links:,} 件。</translation>
    </message>
    <message>
        <source>The {count} most frequent are listed; others follow as these go.</source>
        <translation>頻度上位の {count} 件を表示しています。処理すると続きが現れます。</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>復帰</translation>
    </message>
    <message>
        <source>Nothing to query.</source>
        <translation>指摘はありません。</translation>
    </message>
    <message>
        <source>Approve some links in Review, and they are checked here.</source>
        <translation>レビュー画面で承認したリンクを、ここで点検します。</translation>
    </message>
    <message>
        <source>Dismissed: {case_frame}</source>
        <translation>除外しました: {case_frame}</translation>
    </message>
    <message>
        <source>Back: {case_frame}</source>
        <translation>復帰しました: {case_frame}</translation>
    </message>
</context>
</TS>
