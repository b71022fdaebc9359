<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>OverviewPage</name>
    <message>
        <source>Reading the project</source>
        <translation>プロジェクトを読み込み中</translation>
    </message>
</context>
<context>
    <name>Summaries</name>
    <message>
        <source>Split {id}: {what} → {new}</source>
        <translation>分割 {id}: {what} → {new}</translation>
    </message>
    <message>
        <source>Moved from {id}: {what} → {other}</source>
        <translation>{id} から移動: {what} → {other}</translation>
    </message>
    <message>
        <source>Joined: {id} + {other}</source>
        <translation>併合: {id} + {other}</translation>
    </message>
    <message>
        <source>Renamed: {id} → {name}</source>
        <translation>見出しを変更: {id} → {name}</translation>
    </message>
    <message>
        <source>Dropped from {id}: {what}</source>
        <translation>{id} から除外: {what}</translation>
    </message>
    <message>
        <source>Discarded: {id}</source>
        <translation>破棄: {id}</translation>
    </message>
    <message>
        <source>Brought back: {id} {what}</source>
        <translation>復帰: {id} {what}</translation>
    </message>
    <message>
        <source>Added a sense: {id}</source>
        <translation>語義を追加: {id}</translation>
    </message>
    <message>
        <source>Settled rival repairs: {id}</source>
        <translation>競合する修正を裁定: {id}</translation>
    </message>
    <message>
        <source>Labelled a sentence: {id}</source>
        <translation>用例にラベルを付与: {id}</translation>
    </message>
    <message>
        <source>Took back a sentence&apos;s label: {id}</source>
        <translation>用例のラベルを解除: {id}</translation>
    </message>
    <message>
        <source>Starred a sentence: {id}</source>
        <translation>用例に星を付与: {id}</translation>
    </message>
    <message>
        <source>Took back a sentence&apos;s star: {id}</source>
        <translation>用例の星を解除: {id}</translation>
    </message>
    <message>
        <source>Defined: {name}</source>
        <translation>定義: {name}</translation>
    </message>
    <message>
        <source>Retired: {name}</source>
        <translation>廃止: {name}</translation>
    </message>
    <message>
        <source>Dismissed a check: {id}</source>
        <translation>指摘を却下: {id}</translation>
    </message>
    <message>
        <source>Brought back a check: {id}</source>
        <translation>指摘を復帰: {id}</translation>
    </message>
    <message>
        <source>Changed the project&apos;s details</source>
        <translation>プロジェクトの情報を変更</translation>
    </message>
    <message>
        <source>Changed the earlier lexicon</source>
        <translation>既存の辞書を変更</translation>
    </message>
    <message>
        <source>{first}, and {count:,} more</source>
        <translation>{first} ほか {count:,} 件</translation>
    </message>
    <message>
        <source>{kind} in bulk: {count:,} case frames</source>
        <translation>{kind}（一括）: 格フレーム {count:,} 件</translation>
    </message>
    <message>
        <source>Imported: {count:,} decisions</source>
        <translation>インポート: 判定 {count:,} 件</translation>
    </message>
    <message>
        <source>{kind}: {count:,} case frames</source>
        <translation>{kind}: 格フレーム {count:,} 件</translation>
    </message>
    <message>
        <source>sentences ({count:,})</source>
        <translation>用例 {count:,} 件</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Undecided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>In conflict</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再確認</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>破棄済み</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Close match</source>
        <translation>ほぼ一致</translation>
    </message>
    <message>
        <source>Broad match</source>
        <translation>フレームが広い</translation>
    </message>
    <message>
        <source>Narrow match</source>
        <translation>フレームが狭い</translation>
    </message>
    <message>
        <source>Related match</source>
        <translation>関連</translation>
    </message>
    <message>
        <source>the frame is just this sense</source>
        <translation>フレームがこの語義そのもの</translation>
    </message>
    <message>
        <source>near enough for most purposes</source>
        <translation>たいていの用途には十分に近い</translation>
    </message>
    <message>
        <source>the frame is more general</source>
        <translation>フレームのほうが一般的</translation>
    </message>
    <message>
        <source>the frame is more specific</source>
        <translation>フレームのほうが限定的</translation>
    </message>
    <message>
        <source>the frame is only associated</source>
        <translation>関連があるだけ</translation>
    </message>
    <message>
        <source>Most frequent</source>
        <translation>頻度の高い順</translation>
    </message>
    <message>
        <source>Verb by verb</source>
        <translation>動詞ごと</translation>
    </message>
    <message>
        <source>Most confident</source>
        <translation>確信度の高い順</translation>
    </message>
    <message>
        <source>Least certain</source>
        <translation>確信度の低い順</translation>
    </message>
    <message>
        <source>Sensitive to λ</source>
        <translation>λ に敏感な順</translation>
    </message>
    <message>
        <source>Looks mixed</source>
        <translation>語義が混在</translation>
    </message>
    <message>
        <source>Sentences disagree</source>
        <translation>用例が不一致</translation>
    </message>
    <message>
        <source>Earlier lexicon disagrees</source>
        <translation>既存の語彙と不一致</translation>
    </message>
    <message>
        <source>Covers the most text soonest</source>
        <translation>コーパスを最も早くカバーできます</translation>
    </message>
    <message>
        <source>A verb&apos;s case frames in a row</source>
        <translation>同じ動詞の格フレームを続けて見ます</translation>
    </message>
    <message>
        <source>Quick approvals first</source>
        <translation>すぐ承認できるものから見ます</translation>
    </message>
    <message>
        <source>Where the ranker needs you most</source>
        <translation>人の判断が最も必要なものから見ます</translation>
    </message>
    <message>
        <source>A small change of λ changes the first frame</source>
        <translation>λ を少し変えると 1 位が入れ替わるもの</translation>
    </message>
    <message>
        <source>Put aside for a second look</source>
        <translation>あとで見直すことにしたもの</translation>
    </message>
    <message>
        <source>Annotators disagree</source>
        <translation>作業者の判定が分かれたもの</translation>
    </message>
    <message>
        <source>The sense changed after its verdict</source>
        <translation>判定の後で語義の内容が変わったもの</translation>
    </message>
    <message>
        <source>Set aside as junk; bring one back</source>
        <translation>不要として除いたもの。元に戻せます</translation>
    </message>
    <message>
        <source>Fillers point to several frames: split it</source>
        <translation>格要素が複数のフレームを指すもの。分割の候補</translation>
    </message>
    <message>
        <source>Some read as another frame than the approved one</source>
        <translation>承認したものとは別のフレームに読める用例があるもの</translation>
    </message>
    <message>
        <source>The ranker&apos;s first frame is not among its frames</source>
        <translation>1位のフレームが既存の語彙にないもの</translation>
    </message>
</context>
</TS>
