<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>LambdaPanel</name>
    <message>
        <source>Reset</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>Return to the project&apos;s λ</source>
        <translation>プロジェクトの λ に戻す</translation>
    </message>
    <message>
        <source>Choose a frame to see how λ affects its score.</source>
        <translation>フレームを選ぶと、λ によるスコアの変化が表示されます。</translation>
    </message>
    <message>
        <source>λ = {value:.2f}, the score of an unaligned case. Drag it.</source>
        <translation>λ = {value:.2f}（対応なしの格の得点）。ドラッグで変更。</translation>
    </message>
    <message>
        <source>There is no ranking to plot.</source>
        <translation>表示できる順位がありません。</translation>
    </message>
    <message>
        <source>{frame} stays first for λ from {start:g} to {end:g}.</source>
        <translation>λ が {start:g}〜{end:g} の間は {frame} が 1 位です。</translation>
    </message>
</context>
<context>
    <name>LambdaPlot</name>
    <message>
        <source>Scores of the top frames against λ</source>
        <translation>λ と上位フレームのスコア</translation>
    </message>
    <message>
        <source>Each frame&apos;s score, less the mean of those shown</source>
        <translation>各フレームのスコア（表示中のフレームの平均との差）</translation>
    </message>
</context>
<context>
    <name>ProjectionMap</name>
    <message>
        <source>Cases against English realisations</source>
        <translation>格と英語での実現形の対応</translation>
    </message>
    <message>
        <source>The share, from 0 to 1, of a case&apos;s uses that English says so</source>
        <translation>その格の用例のうち、英語でその形になる割合（0〜1）</translation>
    </message>
    <message>
        <source>Nothing is learnt yet. Rank the project with the assisted method.</source>
        <translation>まだ学習していません。assisted 方式でプロジェクトを順位付けしてください。</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>主語</translation>
    </message>
    <message>
        <source>object</source>
        <translation>目的語</translation>
    </message>
    <message>
        <source>clause</source>
        <translation>節</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>副詞</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
</context>
<context>
    <name>ScorePanel</name>
    <message>
        <source>Each signal&apos;s share of the score</source>
        <translation>各手がかりのスコアへの寄与</translation>
    </message>
    <message>
        <source>Choose a frame to see what its score is made of.</source>
        <translation>フレームを選ぶと、スコアの内訳が表示されます。</translation>
    </message>
    <message>
        <source>Score {score:.2f} = verb similarity {verb:.2f} (a cosine) × alignment {cases:.2f} (the sum over cases of cosine × √frequency).</source>
        <translation>スコア {score:.2f} = 動詞の類似度 {verb:.2f}（コサイン）× 格の対応 {cases:.2f}（各格のコサイン × √頻度の合計）。</translation>
    </message>
    <message>
        <source>Log-odds against the average candidate.</source>
        <translation>平均的な候補に対する対数オッズ。</translation>
    </message>
    <message>
        <source>Ticks: {frame}.</source>
        <translation>目印は {frame}。</translation>
    </message>
</context>
<context>
    <name>Signals</name>
    <message>
        <source>Verb is like its LUs</source>
        <translation>動詞と LU の類似</translation>
    </message>
    <message>
        <source>Verb with its fillers</source>
        <translation>動詞と格要素の組</translation>
    </message>
    <message>
        <source>Likely translations</source>
        <translation>ありそうな訳語</translation>
    </message>
    <message>
        <source>Dictionary glosses</source>
        <translation>辞書の訳語</translation>
    </message>
    <message>
        <source>Related frames</source>
        <translation>関連フレーム</translation>
    </message>
    <message>
        <source>Common in FrameNet</source>
        <translation>FrameNet での頻度</translation>
    </message>
    <message>
        <source>Similar fillers</source>
        <translation>格要素の類似</translation>
    </message>
    <message>
        <source>Pattern of cases</source>
        <translation>格のパターン</translation>
    </message>
    <message>
        <source>Often chosen</source>
        <translation>選ばれやすさ</translation>
    </message>
    <message>
        <source>Verb&apos;s other links</source>
        <translation>同じ動詞の他のリンク</translation>
    </message>
    <message>
        <source>Reading its sentences</source>
        <translation>用例の読解</translation>
    </message>
    <message>
        <source>Earlier lexicon</source>
        <translation>既存の辞書</translation>
    </message>
    <message>
        <source>Confirmed sentences</source>
        <translation>確認済みの用例</translation>
    </message>
    <message>
        <source>Like its linked senses</source>
        <translation>対応済みの語義との近さ</translation>
    </message>
    <message>
        <source>Cases fit the FEs</source>
        <translation>格と FE の適合</translation>
    </message>
</context>
<context>
    <name>WhyPanel</name>
    <message>
        <source>FrameNet&apos;s examples nearest to this sense</source>
        <translation>この語義に最も近い FrameNet の例文</translation>
    </message>
</context>
</TS>
