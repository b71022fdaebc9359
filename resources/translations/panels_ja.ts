<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AlignmentPanel</name>
    <message>
        <source>Alignment</source>
        <translation>格の対応付け</translation>
    </message>
    <message>
        <source>What the matrix shows</source>
        <translation>行列に表示する値</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>総合</translation>
    </message>
    <message>
        <source>Cosine and FRP together; this proposes the roles</source>
        <translation>コサイン類似度と FRP を合わせた値。役割はこの値から提案されます</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>コサイン</translation>
    </message>
    <message>
        <source>Cosine between the case&apos;s fillers and the FE&apos;s</source>
        <translation>格要素と FE の要素とのコサイン類似度</translation>
    </message>
    <message>
        <source>FRP</source>
        <translation>FRP</translation>
    </message>
    <message>
        <source>The probability of the FE, given the case projected into English</source>
        <translation>格を英語側に射影したときの FE の確率</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>読解</translation>
    </message>
    <message>
        <source>The probability of the FE, as the sentences are read</source>
        <translation>用例を読んで推定した FE の確率</translation>
    </message>
    <message>
        <source>Cases against frame elements</source>
        <translation>格とフレーム要素の対応表</translation>
    </message>
    <message>
        <source>Choose a frame to align the cases with its FEs.</source>
        <translation>フレームを選ぶと、格と FE の対応が表示されます。</translation>
    </message>
    <message>
        <source>No case to align: choose the frame by the verb.</source>
        <translation>対応付ける格がありません。動詞を手がかりにフレームを選んでください。</translation>
    </message>
    <message>
        <source>• core FE</source>
        <translation>• コア FE</translation>
    </message>
    <message>
        <source>⚠ several cases take {fe}</source>
        <translation>⚠ 複数の格が {fe} に対応しています</translation>
    </message>
    <message>
        <source>≠ cosine and FRP disagree</source>
        <translation>≠ コサインと FRP が不一致</translation>
    </message>
    <message>
        <source>unaligned (λ)</source>
        <translation>対応なし (λ)</translation>
    </message>
</context>
<context>
    <name>CandidatesPanel</name>
    <message>
        <source>Ranked frames</source>
        <translation>フレーム候補</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Closest LUs</source>
        <translation>近い LU</translation>
    </message>
    <message>
        <source>Mean cosine of the verb to the frame&apos;s three closest LUs</source>
        <translation>動詞と、フレーム内で最も近い 3 つの LU とのコサイン類似度の平均</translation>
    </message>
    <message>
        <source>A probability&apos;s bar runs from 0 to 100%, a score&apos;s from the last candidate to the first</source>
        <translation>棒の範囲は、確率では 0〜100%、スコアでは最下位の候補から 1 位までです</translation>
    </message>
    <message>
        <source>After reading: {frame} ({key})</source>
        <translation>読解後: {frame} ({key})</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Verb × cases</source>
        <translation>動詞 × 格</translation>
    </message>
    <message>
        <source>Mean of the cases&apos; combined scores, weighted by √frequency</source>
        <translation>各格の総合スコアを √頻度 で重み付けした平均</translation>
    </message>
    <message>
        <source>Sum over the cases of cosine × √frequency</source>
        <translation>各格の「コサイン類似度 × √頻度」の合計</translation>
    </message>
    <message>
        <source>No candidate. Press / for another frame, or N for no frame.</source>
        <translation>候補がありません。/ で他のフレームを探すか、N で「該当なし」にしてください。</translation>
    </message>
    <message>
        <source>Ranked last: it has no core FE with fillers for the subject.</source>
        <translation>主語に割り当てられる用例付きのコア FE がないため、最下位です。</translation>
    </message>
    <message>
        <source>None of these fits: {chance}</source>
        <translation>どれも該当しない確率: {chance}</translation>
    </message>
    <message>
        <source>Approved for {case_frames}</source>
        <translation>{case_frames} で承認済み</translation>
    </message>
    <message>
        <source>Cosine to the verb</source>
        <translation>動詞とのコサイン類似度</translation>
    </message>
</context>
<context>
    <name>CaseFramePanel</name>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Cases, fillers and sentences</source>
        <translation>格・格要素・例文</translation>
    </message>
    <message>
        <source>Loading FrameNet and the word vectors…</source>
        <translation>FrameNet と単語ベクトルを読み込んでいます…</translation>
    </message>
    <message>
        <source>Choose a case frame in the list.</source>
        <translation>一覧から格フレームを選んでください。</translation>
    </message>
    <message>
        <source>{count} uses</source>
        <translation>頻度 {count}</translation>
    </message>
    <message>
        <source>Also: {glosses}</source>
        <translation>ほかの訳語: {glosses}</translation>
    </message>
    <message>
        <source>When it was judged</source>
        <translation>判定したとき</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>対応なし</translation>
    </message>
</context>
<context>
    <name>FramePanel</name>
    <message>
        <source>The frame that you choose is described here.</source>
        <translation>選んだフレームの説明がここに表示されます。</translation>
    </message>
    <message>
        <source>score {figure}</source>
        <translation>スコア {figure}</translation>
    </message>
    <message>
        <source>probability {figure}</source>
        <translation>確率 {figure}</translation>
    </message>
    <message>
        <source>Add FrameNet&apos;s definitions and examples…</source>
        <translation>FrameNet の定義と例文を追加…</translation>
    </message>
    <message>
        <source>FEs and typical fillers (• core)</source>
        <translation>FE と典型的な語（• はコア）</translation>
    </message>
    <message>
        <source>Definition, continued</source>
        <translation>定義の続き</translation>
    </message>
    <message>
        <source>Lexical units</source>
        <translation>語彙項目 (LU)</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例文</translation>
    </message>
    <message>
        <source>Related frames</source>
        <translation>関連フレーム</translation>
    </message>
    <message>
        <source>Other FEs</source>
        <translation>その他の FE</translation>
    </message>
    <message>
        <source>no annotated fillers</source>
        <translation>注釈付きの用例なし</translation>
    </message>
    <message>
        <source>Parents</source>
        <translation>親</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>子</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>Note by {annotator}:</source>
        <translation>{annotator} のメモ:</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>復帰させる</translation>
    </message>
    <message>
        <source>It has changed since this verdict. Confirm it, or decide anew.</source>
        <translation>判定のあとで内容が変わりました。確認するか、判定し直してください。</translation>
    </message>
    <message>
        <source>It looks mixed. See the offered split</source>
        <translation>語義が混在しているようです。分割案を見る</translation>
    </message>
    <message>
        <source>Some sentences read as another frame</source>
        <translation>別のフレームに読める用例があります</translation>
    </message>
    <message>
        <source>Earlier lexicon:</source>
        <translation>既存の辞書:</translation>
    </message>
    <message>
        <source>Part of the name: {words}</source>
        <translation>見出しの一部: {words}</translation>
    </message>
    <message>
        <source>Dropped: {words}</source>
        <translation>除外: {words}</translation>
    </message>
    <message>
        <source>≈ estimated: a split shared these counts in proportion</source>
        <translation>≈ は推定値（分割のときに比例配分した頻度）</translation>
    </message>
</context>
<context>
    <name>StepPanels</name>
    <message>
        <source>The chosen frame</source>
        <translation>選択中のフレーム</translation>
    </message>
</context>
</TS>
