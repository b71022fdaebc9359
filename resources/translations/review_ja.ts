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
        <source>≠ cosine and FRP disagree</source>
        <translation>≠ コサインと FRP が不一致</translation>
    </message>
    <message>
        <source>unaligned (λ)</source>
        <translation>対応なし (λ)</translation>
    </message>
    <message>
        <source>• core FE</source>
        <translation>• コア FE</translation>
    </message>
    <message>
        <source>⚠ several cases take {fe}</source>
        <translation>⚠ 複数の格が {fe} に対応しています</translation>
    </message>
</context>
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
        <source>After reading: {frame} ({key})</source>
        <translation>読解後: {frame} ({key})</translation>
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
        <source>None of these fits: {chance}</source>
        <translation>どれも該当しない確率: {chance}</translation>
    </message>
    <message>
        <source>A probability&apos;s bar runs from 0 to 100%, a score&apos;s from the last candidate to the first</source>
        <translation>棒の範囲は、確率では 0〜100%、スコアでは最下位の候補から 1 位までです</translation>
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
        <source>No candidate. Press / for another frame, or N for no frame.</source>
        <translation>候補がありません。/ で他のフレームを探すか、N で「該当なし」にしてください。</translation>
    </message>
    <message>
        <source>Ranked last: it has no core FE with fillers for the subject.</source>
        <translation>主語に割り当てられる用例付きのコア FE がないため、最下位です。</translation>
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
    <name>Controller</name>
    <message>
        <source>Note on {id}</source>
        <translation>{id} のメモ</translation>
    </message>
    <message>
        <source>An empty note removes the old one</source>
        <translation>空のまま保存するとメモを削除します</translation>
    </message>
    <message>
        <source>Opening the verb</source>
        <translation>動詞を開いています</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Verb, romaji, gloss, filler, note</source>
        <translation>動詞・ローマ字・英訳・格要素・メモ</translation>
    </message>
    <message>
        <source>Search case frames</source>
        <translation>格フレームを検索</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>作業順</translation>
    </message>
    <message>
        <source>Show the filters</source>
        <translation>絞り込み条件を表示</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>作業者</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>一致の種類</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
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
        <source>Clear filters</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>確信度</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み</translation>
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
    <name>HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Click an action to open its case frame. Undone ones are struck out.</source>
        <translation>操作をクリックするとその格フレームが開きます。取り消した操作には取り消し線が付きます。</translation>
    </message>
    <message>
        <source>Your verdicts, repairs and notes will be listed here.</source>
        <translation>判定・修正・メモがここに並びます。</translation>
    </message>
</context>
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
    <name>ListPanel</name>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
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
        <source>Confidence in the frame, in percent</source>
        <translation>フレームの確信度（%）</translation>
    </message>
    <message>
        <source>No case frame matches. Change the search, the queue or the filters.</source>
        <translation>該当する格フレームがありません。検索語、作業順、絞り込みを変えてください。</translation>
    </message>
</context>
<context>
    <name>Lookahead</name>
    <message>
        <source>Opening the case frame</source>
        <translation>格フレームを開いています</translation>
    </message>
</context>
<context>
    <name>Naming</name>
    <message>
        <source>Your decisions carry it. Choose one that nobody else in your team has.</source>
        <translation>判定にはこの名前が記録されます。チーム内で重ならない名前にしてください。</translation>
    </message>
    <message>
        <source>Your name as annotator</source>
        <translation>作業者としての名前</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Text to look for</source>
        <translation>検索する文字列</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>A digit or Enter chooses; ↑ and ↓ move.</source>
        <translation>数字か Enter で選択、↑ ↓ で移動します。</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer letters, or another English word.</source>
        <translation>見つかりません。文字数を減らすか、別の英単語を試してください。</translation>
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
    <name>Question</name>
    <message>
        <source>Save (Enter)</source>
        <translation>保存 (Enter)</translation>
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
        <translation>元に戻す</translation>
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
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>The frame it is compared with</source>
        <translation>比較対象のフレーム</translation>
    </message>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>λ sensitivity</source>
        <translation>λ の影響</translation>
    </message>
    <message>
        <source>Why this score</source>
        <translation>スコアの内訳</translation>
    </message>
    <message>
        <source>Cases in English</source>
        <translation>格と英語の対応</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>用例</translation>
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
    <name>Session</name>
    <message>
        <source>There are no more case frames this way.</source>
        <translation>この先に格フレームはありません。</translation>
    </message>
    <message>
        <source>This queue is finished. Choose another, or export your links.</source>
        <translation>この作業順の項目はすべて終わりました。別の作業順を選ぶか、リンクをエクスポートしてください。</translation>
    </message>
    <message>
        <source>Nothing changed.</source>
        <translation>変更はありません。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Opening the case frame</source>
        <translation>格フレームを開いています</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>キャンセル (Esc)</translation>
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
    <name>StepPanels</name>
    <message>
        <source>The chosen frame</source>
        <translation>選択中のフレーム</translation>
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
<context>
    <name>Verdicts</name>
    <message>
        <source>Choose a frame first.</source>
        <translation>先にフレームを選んでください。</translation>
    </message>
    <message>
        <source>Nothing to redo.</source>
        <translation>やり直す操作はありません。</translation>
    </message>
    <message>
        <source>Nothing to undo.</source>
        <translation>元に戻す操作はありません。</translation>
    </message>
    <message>
        <source>Redone. {action}</source>
        <translation>やり直しました。{action}</translation>
    </message>
    <message>
        <source>Undone. {action}</source>
        <translation>元に戻しました。{action}</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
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
