<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>レビュー(&amp;R)</translation>
    </message>
    <message>
        <source>Fr&amp;ame</source>
        <translation>フレーム(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;oles</source>
        <translation>意味役割(&amp;O)</translation>
    </message>
    <message>
        <source>E&amp;ngine</source>
        <translation>エンジン(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>新規プロジェクト…</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Open the Starter Project</source>
        <translation>入門用プロジェクトを開く</translation>
    </message>
    <message>
        <source>Add Case Frames…</source>
        <translation>格フレームを追加…</translation>
    </message>
    <message>
        <source>Import Decisions…</source>
        <translation>判定をインポート…</translation>
    </message>
    <message>
        <source>Export Links…</source>
        <translation>リンクをエクスポート…</translation>
    </message>
    <message>
        <source>Split into Packets…</source>
        <translation>分担ファイルに分割…</translation>
    </message>
    <message>
        <source>Merge Projects…</source>
        <translation>プロジェクトを統合…</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>復元…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Search Case Frames</source>
        <translation>格フレームを検索</translation>
    </message>
    <message>
        <source>Choose a Queue</source>
        <translation>作業順を選ぶ</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Annotator Name…</source>
        <translation>作業者名…</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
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
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Whole verb</source>
        <translation>動詞全体</translation>
    </message>
    <message>
        <source>Bulk Approve or Reject…</source>
        <translation>一括承認・一括却下…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Next case frame</source>
        <translation>次の格フレーム</translation>
    </message>
    <message>
        <source>Previous case frame</source>
        <translation>前の格フレーム</translation>
    </message>
    <message>
        <source>Other frame</source>
        <translation>他のフレーム</translation>
    </message>
    <message>
        <source>Next candidate</source>
        <translation>次の候補</translation>
    </message>
    <message>
        <source>Previous candidate</source>
        <translation>前の候補</translation>
    </message>
    <message>
        <source>Candidate {n}</source>
        <translation>候補 {n}</translation>
    </message>
    <message>
        <source>Parent frame</source>
        <translation>親フレーム</translation>
    </message>
    <message>
        <source>Child frame</source>
        <translation>子フレーム</translation>
    </message>
    <message>
        <source>Sibling frame</source>
        <translation>兄弟フレーム</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Next best FE for case {n}</source>
        <translation>{n} 番目の格を次点の FE に</translation>
    </message>
    <message>
        <source>Choose FE</source>
        <translation>FE を選ぶ</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>次の格</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>前の格</translation>
    </message>
    <message>
        <source>FE to the right</source>
        <translation>右の FE</translation>
    </message>
    <message>
        <source>FE to the left</source>
        <translation>左の FE</translation>
    </message>
    <message>
        <source>Leave unaligned</source>
        <translation>対応なしにする</translation>
    </message>
    <message>
        <source>Proposed roles</source>
        <translation>提案された役割に戻す</translation>
    </message>
    <message>
        <source>Ranking Settings…</source>
        <translation>順位付けの設定…</translation>
    </message>
    <message>
        <source>Vectors and Other Sources…</source>
        <translation>ベクトルなどのデータ…</translation>
    </message>
    <message>
        <source>Resume Ranking</source>
        <translation>順位付けを再開</translation>
    </message>
    <message>
        <source>Learn from Decisions Now</source>
        <translation>今すぐ判定から学習</translation>
    </message>
    <message>
        <source>Add FrameNet Definitions…</source>
        <translation>FrameNet の定義を追加…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>リソース…</translation>
    </message>
    <message>
        <source>Switch the matrix</source>
        <translation>行列の表示を切り替え</translation>
    </message>
    <message>
        <source>λ plot, score or learnt cases</source>
        <translation>λ のグラフ・スコア・格の対応</translation>
    </message>
    <message>
        <source>Lower λ</source>
        <translation>λ を下げる</translation>
    </message>
    <message>
        <source>Raise λ</source>
        <translation>λ を上げる</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Scroll texts down</source>
        <translation>説明を下へスクロール</translation>
    </message>
    <message>
        <source>Scroll texts up</source>
        <translation>説明を上へスクロール</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>次のタブ</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>前のタブ</translation>
    </message>
    <message>
        <source>Larger Text</source>
        <translation>文字を大きく</translation>
    </message>
    <message>
        <source>Smaller Text</source>
        <translation>文字を小さく</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>レイアウトを初期化</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー一覧</translation>
    </message>
    <message>
        <source>About FrameLink</source>
        <translation>FrameLink について</translation>
    </message>
</context>
<context>
    <name>AddCaseFramesDialog</name>
    <message>
        <source>Add case frames</source>
        <translation>格フレームの追加</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Your decisions are kept, and so are the case frames that they are on.</source>
        <translation>これまでの判定と、判定済みの格フレームはそのまま残ります。</translation>
    </message>
    <message>
        <source>Updated: {count:,}</source>
        <translation>更新: {count:,} 件</translation>
    </message>
    <message>
        <source>Already there: {count:,}</source>
        <translation>登録済み: {count:,} 件</translation>
    </message>
    <message>
        <source>Left as they were, because they have decisions: {count:,}</source>
        <translation>判定があるため変更しなかったもの: {count:,} 件</translation>
    </message>
    <message>
        <source>Case frames added: {count:,}</source>
        <translation>追加した格フレーム: {count:,} 件</translation>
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
    <message>
        <source>≠ cosine and FRP disagree (corner marks)</source>
        <translation>≠ コサインと FRP が不一致（角の印）</translation>
    </message>
</context>
<context>
    <name>Background</name>
    <message>
        <source>In the background</source>
        <translation>バックグラウンド処理</translation>
    </message>
    <message>
        <source>Updating the ranker</source>
        <translation>順位付けを更新中</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>エンコーダーをダウンロード中</translation>
    </message>
    <message>
        <source>Ranking is paused. Engine ▸ Resume Ranking continues it.</source>
        <translation>順位付けを中断しました。［エンジン ▸ 順位付けを再開］で続行できます。</translation>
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
    <name>CalibrationPlot</name>
    <message>
        <source>Choose the assisted method
to get probabilities.</source>
        <translation>確率を求めるには
assisted 方式を選んでください。</translation>
    </message>
    <message>
        <source>expected error {error:.3f}</source>
        <translation>期待較正誤差 {error:.3f}</translation>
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
        <source>unaligned</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>Note by {annotator}:</source>
        <translation>{annotator} のメモ:</translation>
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
    <name>Controller</name>
    <message>
        <source>Opening the verb</source>
        <translation>動詞を開いています</translation>
    </message>
</context>
<context>
    <name>EvaluationView</name>
    <message>
        <source>Evaluation</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Choose the links that count as right, then press Evaluate.</source>
        <translation>正解とするリンクを選んで［評価する］を押してください。</translation>
    </message>
    <message>
        <source>Gold links</source>
        <translation>正解リンク</translation>
    </message>
    <message>
        <source>This project&apos;s approved links</source>
        <translation>このプロジェクトの承認済みリンク</translation>
    </message>
    <message>
        <source>Gold file…</source>
        <translation>正解ファイル…</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交差検証</translation>
    </message>
    <message>
        <source>Let the ranker learn from the links of other verbs, as it does while you work</source>
        <translation>実際の作業中と同じように、他の動詞のリンクからランカーに学習させます</translation>
    </message>
    <message>
        <source>Compare settings</source>
        <translation>設定を比較</translation>
    </message>
    <message>
        <source>Add the paper&apos;s three settings, each with λ tuned</source>
        <translation>論文の 3 つの設定を、それぞれ λ を調整して加えます</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>評価する</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Role accuracy</source>
        <translation>役割の正解率</translation>
    </message>
    <message>
        <source>Recall by setting</source>
        <translation>設定別の再現率</translation>
    </message>
    <message>
        <source>Roles by setting</source>
        <translation>設定別の役割</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>有意差</translation>
    </message>
    <message>
        <source>Press Evaluate to fill this table.</source>
        <translation>［評価する］を押すと表が表示されます。</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Press Evaluate to list wrong frames and roles.</source>
        <translation>［評価する］を押すと、フレームと役割の誤りが並びます。</translation>
    </message>
    <message>
        <source>Click one to review it</source>
        <translation>クリックするとレビュー画面で開きます</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正解率</translation>
    </message>
    <message>
        <source>Recall against k</source>
        <translation>k と再現率</translation>
    </message>
    <message>
        <source>Frames shown, k</source>
        <translation>提示するフレーム数 k</translation>
    </message>
    <message>
        <source>Accuracy against λ</source>
        <translation>λ と正解率</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>確率の較正</translation>
    </message>
    <message>
        <source>First frame&apos;s probability</source>
        <translation>1 位のフレームの確率</translation>
    </message>
    <message>
        <source>Gold links (*.jsonl);;All files (*)</source>
        <translation>正解リンク (*.jsonl);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Choose a gold file</source>
        <translation>正解ファイルの選択</translation>
    </message>
    <message>
        <source>Links approved from the ranker&apos;s own suggestions tend to flatter it.</source>
        <translation>ランカーの提案から承認したリンクでは、評価が甘くなりがちです。</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>評価中</translation>
    </message>
    <message>
        <source>Tick Compare settings, then press Evaluate.</source>
        <translation>［設定を比較］をオンにして［評価する］を押してください。</translation>
    </message>
    <message>
        <source>Every frame and role was right.</source>
        <translation>フレームも役割もすべて正解でした。</translation>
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
    <name>ExportDialog</name>
    <message>
        <source>Export Links</source>
        <translation>リンクのエクスポート</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV（表計算ソフト向け）</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>SSSOM TSV, for mapping tools</source>
        <translation>SSSOM TSV（マッピングツール向け）</translation>
    </message>
    <message>
        <source>A lexicon in FrameNet&apos;s LU XML (zip)</source>
        <translation>FrameNet の LU XML 形式の辞書 (zip)</translation>
    </message>
    <message>
        <source>Only the case frames in the list as it is filtered</source>
        <translation>絞り込み中の一覧にある格フレームのみ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Your decisions are saved in the project already. An export is a copy for other tools.</source>
        <translation>判定はすでにプロジェクトに保存されています。エクスポートは他のツールで使うための写しです。</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>The list now: {filters}</source>
        <translation>現在の一覧: {filters}</translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <translation>{name} はすでに存在します。置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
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
    <name>FramesView</name>
    <message>
        <source>Frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>Type or pick a frame. Enter goes to its verbs; Enter there reviews one.</source>
        <translation>フレームを検索するか一覧から選んでください。Enter で動詞の一覧へ移り、もう一度 Enter でレビューします。</translation>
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
        <source>In approved links</source>
        <translation>承認済みのリンク</translation>
    </message>
    <message>
        <source>In proposed links</source>
        <translation>提案中のリンク</translation>
    </message>
    <message>
        <source>No frame has this name or this lexical unit.</source>
        <translation>この名前や語彙項目を持つフレームはありません。</translation>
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
    <name>HelpSheet</name>
    <message>
        <source>Keys</source>
        <translation>キー一覧</translation>
    </message>
    <message>
        <source>Pick a frame with a digit, correct a role with its case&apos;s letter, then press Enter. While a Japanese input method is on, use the Ctrl forms.</source>
        <translation>数字でフレームを選び、格ごとの英字キーで役割を直して、Enter を押します。日本語入力がオンのときは Ctrl 付きのキーを使ってください。</translation>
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
        <source>Your verdicts and notes will be listed here.</source>
        <translation>判定とメモがここに並びます。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Importing</source>
        <translation>インポート中</translation>
    </message>
</context>
<context>
    <name>IntakeForm</name>
    <message>
        <source>The starter set: frequent Japanese verbs</source>
        <translation>入門用データ（日本語の高頻度動詞）</translation>
    </message>
    <message>
        <source>A file of case frames</source>
        <translation>格フレームのファイル</translation>
    </message>
    <message>
        <source>A corpus, to build case frames from</source>
        <translation>コーパス（格フレームを自動構築）</translation>
    </message>
    <message>
        <source>File to import</source>
        <translation>インポートするファイル</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Choose the file to import</source>
        <translation>インポートするファイルの選択</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Choose a language, or type any language code</source>
        <translation>言語を選ぶか、言語コードを入力してください</translation>
    </message>
    <message>
        <source>Minimum frequency</source>
        <translation>最低頻度</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Most frequent</source>
        <translation>頻度上位の件数</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Optional: one verb on each line</source>
        <translation>省略可: 1 行に動詞を 1 つ</translation>
    </message>
    <message>
        <source>Only these verbs</source>
        <translation>対象の動詞</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Adjectives</source>
        <translation>形容詞</translation>
    </message>
    <message>
        <source>Copulas</source>
        <translation>判定詞</translation>
    </message>
    <message>
        <source>Nouns</source>
        <translation>名詞</translation>
    </message>
    <message>
        <source>Case frames</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>KCF predicates</source>
        <translation>KCF の述語の種類</translation>
    </message>
    <message>
        <source>No file is needed</source>
        <translation>ファイルは不要です</translation>
    </message>
    <message>
        <source>KCF XML, CSV, TSV, xlsx or JSON Lines</source>
        <translation>KCF XML、CSV、TSV、xlsx、JSON Lines</translation>
    </message>
    <message>
        <source>CoNLL-U, KNP output or Japanese text</source>
        <translation>CoNLL-U、KNP の出力、日本語テキスト</translation>
    </message>
    <message>
        <source>Choose the corpus files</source>
        <translation>コーパスファイルの選択</translation>
    </message>
    <message>
        <source>Choose the case frames</source>
        <translation>格フレームファイルの選択</translation>
    </message>
</context>
<context>
    <name>JobStrip</name>
    <message>
        <source>Job progress</source>
        <translation>処理の進み具合</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancel the job</source>
        <translation>処理をキャンセル</translation>
    </message>
</context>
<context>
    <name>LambdaAccuracyPlot</name>
    <message>
        <source>frame first</source>
        <translation>1 位のフレーム</translation>
    </message>
    <message>
        <source>roles</source>
        <translation>役割</translation>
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
        <source>score − mean</source>
        <translation>スコア − 平均</translation>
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
    <name>MainWindow</name>
    <message>
        <source>Open Recent</source>
        <translation>最近使ったプロジェクト</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語 (Language)</translation>
    </message>
    <message>
        <source>FrameLink {version} links verb case frames to English FrameNet.

FrameNet is the work of the International Computer Science Institute, Berkeley. The methods follow Sasano (2022) and Kozhevnikov and Titov (2014). Engine ▸ Resources lists the data and its licences.</source>
        <translation>FrameLink {version} は、動詞の格フレームを英語の FrameNet に対応付けるツールです。

FrameNet は International Computer Science Institute（バークレー）の成果物です。手法は Sasano (2022) と Kozhevnikov and Titov (2014) に基づきます。データとそのライセンスは［エンジン ▸ リソース］で確認できます。

日本語の表示は言語モデルによる翻訳です。</translation>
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
    <name>Messages</name>
    <message>
        <source>Something unexpected went wrong. The decisions shown as made are saved.</source>
        <translation>予期しないエラーが発生しました。画面に反映済みの判定は保存されています。</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>詳細は {path} にあります</translation>
    </message>
    <message>
        <source>These words need the LaBSE encoder, which is not on this computer yet. It is a single download of {size} MB; after that FrameLink works offline.

Download it now?</source>
        <translation>これらの語の処理には LaBSE エンコーダーが必要ですが、このコンピューターにはまだありません。{size} MB を一度ダウンロードすれば、以後はオフラインで使えます。

今すぐダウンロードしますか？</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation>新規プロジェクト</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Project file</source>
        <translation>プロジェクトファイル</translation>
    </message>
    <message>
        <source>Where to keep the project</source>
        <translation>プロジェクトの保存先</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>保存先…</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>データ…</translation>
    </message>
    <message>
        <source>Other vectors, another FrameNet release, a word list or a parallel corpus</source>
        <translation>別のベクトル、別の版の FrameNet、対訳辞書、対訳コーパス</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>プロジェクトに名前を付けて保存</translation>
    </message>
    <message>
        <source>FrameLink projects</source>
        <translation>FrameLink プロジェクト</translation>
    </message>
</context>
<context>
    <name>NoFrameView</name>
    <message>
        <source>No frame</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>A group of several verbs is a candidate for a new frame. Enter reviews a row.</source>
        <translation>複数の動詞からなるグループは、新しいフレームの候補です。Enter でその行をレビューします。</translation>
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
</context>
<context>
    <name>NoteSheet</name>
    <message>
        <source>Save (Enter)</source>
        <translation>保存 (Enter)</translation>
    </message>
    <message>
        <source>An empty note removes the old one</source>
        <translation>空のまま保存するとメモを削除します</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
    </message>
    <message>
        <source>Note on {id}</source>
        <translation>{id} のメモ</translation>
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
    <name>PathField</name>
    <message>
        <source>File…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>フォルダー…</translation>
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
    <name>PreviewPanel</name>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>述語</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Cases and fillers</source>
        <translation>格と格要素</translation>
    </message>
    <message>
        <source>Case frames to import</source>
        <translation>インポートする格フレーム</translation>
    </message>
    <message>
        <source>Choose a file, or the starter set, to see its case frames here.</source>
        <translation>ファイルか入門用データを選ぶと、その格フレームがここに表示されます。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>This cannot be imported as it is:</source>
        <translation>このままではインポートできません:</translation>
    </message>
    <message>
        <source>No case frames were found. Check the language and the filters.</source>
        <translation>格フレームが見つかりません。言語と絞り込み条件を確認してください。</translation>
    </message>
    <message>
        <source>Case frames: {count:,}. Predicates: {predicates:,}.</source>
        <translation>格フレーム {count:,} 件、述語 {predicates:,} 語。</translation>
    </message>
    <message>
        <source>From the first {sentences:,} sentences; the import reads them all.</source>
        <translation>先頭の {sentences:,} 文からの結果です。インポートでは全文を読み込みます。</translation>
    </message>
    <message>
        <source>From the start of a long file; the import reads all of it.</source>
        <translation>大きなファイルの先頭部分です。インポートでは全体を読み込みます。</translation>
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
        <source>FrameNet&apos;s frames with an approved link</source>
        <translation>承認済みのリンクがある FrameNet のフレーム</translation>
    </message>
    <message>
        <source>Each day&apos;s work will be counted here.</source>
        <translation>日ごとの作業量がここに表示されます。</translation>
    </message>
</context>
<context>
    <name>ProjectActions</name>
    <message>
        <source>Import Decisions</source>
        <translation>判定のインポート</translation>
    </message>
    <message>
        <source>Decisions and exports (*.jsonl *.json *.csv *.xlsx);;All files (*)</source>
        <translation>判定・エクスポートファイル (*.jsonl *.json *.csv *.xlsx);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>Links written to {path}: {count:,}.</source>
        <translation>{count:,} 件のリンクを {path} に書き出しました。</translation>
    </message>
    <message>
        <source>Left out until the annotators&apos; conflict is settled: {count:,}.</source>
        <translation>作業者間の不一致が未裁定の {count:,} 件は除外しました。</translation>
    </message>
    <message>
        <source>Backed up to {path}</source>
        <translation>{path} にバックアップしました</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>バックアップ中</translation>
    </message>
    <message>
        <source>Annotator Name</source>
        <translation>作業者名</translation>
    </message>
    <message>
        <source>Your decisions from now on carry this name:</source>
        <translation>これからの判定にはこの名前が記録されます:</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
</context>
<context>
    <name>ProjectView</name>
    <message>
        <source>Reading the project</source>
        <translation>プロジェクトを読み込み中</translation>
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
    <name>Projects</name>
    <message>
        <source>Opening {name}</source>
        <translation>{name} を開いています</translation>
    </message>
    <message>
        <source>The backup is restored. The file that it replaced is kept as {path}</source>
        <translation>バックアップを復元しました。復元前のファイルは {path} に残してあります</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Choose a Backup…</source>
        <translation>バックアップを選ぶ…</translation>
    </message>
    <message>
        <source>FrameLink projects (*.framelink);;All files (*)</source>
        <translation>FrameLink プロジェクト (*.framelink);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>プロジェクトを開く</translation>
    </message>
</context>
<context>
    <name>RecallPlot</name>
    <message>
        <source>these settings</source>
        <translation>現在の設定</translation>
    </message>
    <message>
        <source>verbs with several frames</source>
        <translation>複数のフレームを持つ動詞</translation>
    </message>
</context>
<context>
    <name>ReportPlot</name>
    <message>
        <source>Press Evaluate to fill this plot.</source>
        <translation>［評価する］を押すとグラフが表示されます。</translation>
    </message>
</context>
<context>
    <name>ReportWording</name>
    <message>
        <source>{count:,} occurrences of {verbs:,} verbs; method {method}, λ {value:g}.</source>
        <translation>動詞 {verbs:,} 語、{count:,} 事例。方式 {method}、λ {value:g}。</translation>
    </message>
    <message>
        <source>{count:,} more name case frames that the project lacks.</source>
        <translation>ほかに {count:,} 事例は、プロジェクトにない格フレームを指しています。</translation>
    </message>
    <message>
        <source>Each verb was scored by a ranker fitted on other verbs only.</source>
        <translation>各動詞は、他の動詞だけで学習したランカーで評価しました。</translation>
    </message>
    <message>
        <source>The ranker learnt nothing from these links or your decisions.</source>
        <translation>ランカーは、これらのリンクからも判定からも学習していません。</translation>
    </message>
    <message>
        <source>Its shipped weights were fitted on links of this language and may have seen these verbs: cross-validate for held-out figures.</source>
        <translation>同梱の重みはこの言語のリンクで学習しており、これらの動詞を含む可能性があります。未知の動詞での値は交差検証で求めてください。</translation>
    </message>
    <message>
        <source>Frame among the first</source>
        <translation>上位 k 件</translation>
    </message>
    <message>
        <source>Recall, 0 to 1</source>
        <translation>再現率（0〜1）</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 信頼区間</translation>
    </message>
    <message>
        <source>Verbs with several frames</source>
        <translation>複数のフレームを持つ動詞</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Frame first</source>
        <translation>1 位が正解のとき</translation>
    </message>
    <message>
        <source>Frame given</source>
        <translation>フレーム所与</translation>
    </message>
    <message>
        <source>All cases</source>
        <translation>すべての格</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Tuned λ</source>
        <translation>調整後の λ</translation>
    </message>
    <message>
        <source>{setting}, frame given</source>
        <translation>{setting}（フレーム所与）</translation>
    </message>
    <message>
        <source>Settings, at rank 1</source>
        <translation>設定の組（1 位）</translation>
    </message>
    <message>
        <source>Only one right</source>
        <translation>片方のみ正解</translation>
    </message>
    <message>
        <source>McNemar&apos;s p</source>
        <translation>McNemar の p 値</translation>
    </message>
    <message>
        <source>Bonferroni</source>
        <translation>Bonferroni 補正</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>有意差</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>no</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>回数</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Right frame</source>
        <translation>正解フレーム</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>誤りの内容</translation>
    </message>
    <message>
        <source>{case} is {right}, not {chosen}</source>
        <translation>{case} は {chosen} ではなく {right}</translation>
    </message>
    <message>
        <source>unaligned</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>not among the candidates</source>
        <translation>候補に含まれず</translation>
    </message>
    <message>
        <source>rank {rank}; first was {frame}</source>
        <translation>{rank} 位（1 位は {frame}）</translation>
    </message>
</context>
<context>
    <name>ResourceCard</name>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>From a zip…</source>
        <translation>zip から…</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>{size} MB</source>
        <translation>{size} MB</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>未インストール</translation>
    </message>
    <message>
        <source>licences in Credits</source>
        <translation>ライセンスは［クレジット］を参照</translation>
    </message>
    <message>
        <source>Download {size} MB</source>
        <translation>ダウンロード ({size} MB)</translation>
    </message>
    <message>
        <source>Add the copy found</source>
        <translation>見つかったデータを追加</translation>
    </message>
    <message>
        <source>FrameNet 1.7</source>
        <translation>FrameNet 1.7</translation>
    </message>
    <message>
        <source>Frames, FEs, lexical units and typical fillers. Comes with FrameLink.</source>
        <translation>フレーム、FE、語彙項目、典型的な語。FrameLink に同梱されています。</translation>
    </message>
    <message>
        <source>Starter case frames</source>
        <translation>入門用の格フレーム</translation>
    </message>
    <message>
        <source>Frequent Japanese verbs to begin with. Comes with FrameLink.</source>
        <translation>手始めに使える日本語の高頻度動詞。FrameLink に同梱されています。</translation>
    </message>
    <message>
        <source>FrameNet definitions and examples</source>
        <translation>FrameNet の定義と例文</translation>
    </message>
    <message>
        <source>Shown beside each frame. Download them once, or use your own copy.</source>
        <translation>各フレームの横に表示されます。一度ダウンロードするか、お手元のデータを使ってください。</translation>
    </message>
    <message>
        <source>LaBSE encoder</source>
        <translation>LaBSE エンコーダー</translation>
    </message>
    <message>
        <source>Ranks your own case frames. Takes about 500 MB once installed.</source>
        <translation>独自の格フレームの順位付けに使います。インストール後の容量は約 500 MB です。</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>Vectors of the words seen so far. Made again when they are needed.</source>
        <translation>これまでに処理した語のベクトル。必要になれば作り直されます。</translation>
    </message>
</context>
<context>
    <name>ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation>リソース</translation>
    </message>
    <message>
        <source>Prepare for offline work</source>
        <translation>オフライン作業の準備</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Stop now? What is still being installed will be discarded.</source>
        <translation>中止しますか？インストール途中のものは破棄されます。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>This computer is ready for offline work.</source>
        <translation>このコンピューターはオフラインで作業できます。</translation>
    </message>
    <message>
        <source>Preparing this computer for offline work downloads {size} MB.</source>
        <translation>オフライン作業の準備には {size} MB のダウンロードが必要です。</translation>
    </message>
    <message>
        <source>Everything needed for offline work was found; nothing to download.</source>
        <translation>オフライン作業に必要なものはすべて見つかりました。ダウンロードは不要です。</translation>
    </message>
    <message>
        <source>Zip archives (*.zip)</source>
        <translation>zip アーカイブ (*.zip)</translation>
    </message>
    <message>
        <source>Installing</source>
        <translation>インストール中</translation>
    </message>
    <message>
        <source>Remove “{name}”? Your projects and decisions are not touched.</source>
        <translation>「{name}」を削除しますか？プロジェクトと判定には影響しません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>削除中</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was left half installed.</source>
        <translation>キャンセルしました。インストール途中のものは残っていません。</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore a Backup</source>
        <translation>バックアップの復元</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Occasion</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Before a format upgrade</source>
        <translation>形式の更新前</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>通常</translation>
    </message>
    <message>
        <source>Replaced by a restore</source>
        <translation>復元前のファイル</translation>
    </message>
    <message>
        <source>There is no backup yet. File ▸ Back Up makes one.</source>
        <translation>バックアップはまだありません。［ファイル ▸ バックアップ］で作成できます。</translation>
    </message>
    <message>
        <source>The backup takes the project&apos;s place. The present file is kept among the backups, and merging it brings its later decisions back.</source>
        <translation>プロジェクトをバックアップで置き換えます。現在のファイルはバックアップとして残り、それを統合すれば以降の判定を取り戻せます。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>復元</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>The chosen frame</source>
        <translation>選択中のフレーム</translation>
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
        <source>Choose a frame first.</source>
        <translation>先にフレームを選んでください。</translation>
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
        <source>Opening the case frame</source>
        <translation>格フレームを開いています</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Ranking Settings</source>
        <translation>順位付けの設定</translation>
    </message>
    <message>
        <source>Assisted: many signals, learns from you</source>
        <translation>assisted: 多くの手がかりを使い、判定から学習</translation>
    </message>
    <message>
        <source>Paper: verb similarity × alignment (Sasano 2022)</source>
        <translation>paper: 動詞の類似度 × 格の対応 (Sasano 2022)</translation>
    </message>
    <message>
        <source>All FEs</source>
        <translation>すべての FE</translation>
    </message>
    <message>
        <source>Core FEs only</source>
        <translation>コア FE のみ</translation>
    </message>
    <message>
        <source>None: rank by the verb</source>
        <translation>なし（動詞だけで順位付け）</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Cases may take</source>
        <translation>格に対応付ける FE</translation>
    </message>
    <message>
        <source>λ, the score of an unaligned case</source>
        <translation>λ（対応なしの格の得点）</translation>
    </message>
    <message>
        <source>Candidate frames</source>
        <translation>候補フレームの数</translation>
    </message>
    <message>
        <source>A change ranks the project again. Your decisions are kept.</source>
        <translation>変更するとプロジェクトを順位付けし直します。判定はそのまま残ります。</translation>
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
        <source>Cases fit the FEs</source>
        <translation>格と FE の適合</translation>
    </message>
</context>
<context>
    <name>SourcesDialog</name>
    <message>
        <source>Vectors and other sources</source>
        <translation>ベクトルなどのデータ</translation>
    </message>
    <message>
        <source>Vectors</source>
        <translation>ベクトル</translation>
    </message>
    <message>
        <source>LaBSE (recommended)</source>
        <translation>LaBSE（推奨）</translation>
    </message>
    <message>
        <source>An encoder in a folder</source>
        <translation>フォルダー内のエンコーダー</translation>
    </message>
    <message>
        <source>Aligned word vectors (fastText or MUSE)</source>
        <translation>言語間で整列済みの単語ベクトル（fastText、MUSE）</translation>
    </message>
    <message>
        <source>Align these with the word list…</source>
        <translation>対訳辞書で整列する…</translation>
    </message>
    <message>
        <source>A change ranks the project again. Your decisions are kept.</source>
        <translation>変更するとプロジェクトを順位付けし直します。判定はそのまま残ります。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>確認中</translation>
    </message>
    <message>
        <source>Use them anyway</source>
        <translation>このまま使う</translation>
    </message>
    <message>
        <source>A sentence-transformers BERT model</source>
        <translation>sentence-transformers の BERT モデル</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>エンコーダー</translation>
    </message>
    <message>
        <source>Your language</source>
        <translation>対象言語</translation>
    </message>
    <message>
        <source>A .vec file</source>
        <translation>.vec ファイル</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Word list</source>
        <translation>対訳辞書</translation>
    </message>
    <message>
        <source>Optional: words and their English</source>
        <translation>省略可: 単語とその英訳</translation>
    </message>
    <message>
        <source>Optional: parsed sentences in CoNLL-U</source>
        <translation>省略可: CoNLL-U 形式の解析済みの文</translation>
    </message>
    <message>
        <source>Parallel corpus, English</source>
        <translation>対訳コーパス（英語）</translation>
    </message>
    <message>
        <source>Parallel corpus, your language</source>
        <translation>対訳コーパス（対象言語）</translation>
    </message>
    <message>
        <source>FrameNet release</source>
        <translation>FrameNet の版</translation>
    </message>
    <message>
        <source>1.7, as shipped</source>
        <translation>1.7（同梱）</translation>
    </message>
    <message>
        <source>First choose both .vec files and a word list.</source>
        <translation>先に 2 つの .vec ファイルと対訳辞書を選んでください。</translation>
    </message>
    <message>
        <source>Save the aligned vectors</source>
        <translation>整列したベクトルを保存</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>整列中</translation>
    </message>
    <message>
        <source>Of {words} held-out words, {first} have a translation as their nearest English word, and {ten} have one among the nearest ten.</source>
        <translation>学習に使わなかった {words} 語のうち、最も近い英単語が訳語だったものは {first}、上位 10 語に訳語があったものは {ten} です。</translation>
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
    <name>Stages</name>
    <message>
        <source>Checking decisions</source>
        <translation>判定を確認中</translation>
    </message>
    <message>
        <source>Checking the copy</source>
        <translation>コピーを検証中</translation>
    </message>
    <message>
        <source>Collecting glosses</source>
        <translation>英訳を収集中</translation>
    </message>
    <message>
        <source>Collecting links</source>
        <translation>リンクを収集中</translation>
    </message>
    <message>
        <source>Comparing verdicts</source>
        <translation>判定を比較中</translation>
    </message>
    <message>
        <source>Comparing words</source>
        <translation>単語を比較中</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>プロジェクトをコピー中</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>集計中</translation>
    </message>
    <message>
        <source>Describing arguments</source>
        <translation>項の特徴を抽出中</translation>
    </message>
    <message>
        <source>Downloading FrameNet (MB)</source>
        <translation>FrameNet をダウンロード中 (MB)</translation>
    </message>
    <message>
        <source>Downloading the encoder (MB)</source>
        <translation>エンコーダーをダウンロード中 (MB)</translation>
    </message>
    <message>
        <source>Encoding new words</source>
        <translation>新しい語をベクトル化中</translation>
    </message>
    <message>
        <source>Finding case frames</source>
        <translation>格フレームを検索中</translation>
    </message>
    <message>
        <source>Finding senses</source>
        <translation>語義を推定中</translation>
    </message>
    <message>
        <source>Fitting on the other folds</source>
        <translation>他の分割で学習中</translation>
    </message>
    <message>
        <source>Fitting the map</source>
        <translation>写像を学習中</translation>
    </message>
    <message>
        <source>Fitting the role projection</source>
        <translation>役割の射影を学習中</translation>
    </message>
    <message>
        <source>Indexing for search</source>
        <translation>検索用の索引を作成中</translation>
    </message>
    <message>
        <source>Indexing word pairs</source>
        <translation>単語対の索引を作成中</translation>
    </message>
    <message>
        <source>Learning from decisions</source>
        <translation>判定から学習中</translation>
    </message>
    <message>
        <source>Loading the encoder</source>
        <translation>エンコーダーを読み込み中</translation>
    </message>
    <message>
        <source>Pairing arguments</source>
        <translation>項を対応付け中</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>順位付け中</translation>
    </message>
    <message>
        <source>Reading FrameNet&apos;s definitions and examples</source>
        <translation>FrameNet の定義と例文を読み込み中</translation>
    </message>
    <message>
        <source>Merging {name}</source>
        <translation>{name} を統合中</translation>
    </message>
    <message>
        <source>Opening {name}</source>
        <translation>{name} を開いています</translation>
    </message>
    <message>
        <source>Reading {name} (kB)</source>
        <translation>{name} を読み込み中 (kB)</translation>
    </message>
    <message>
        <source>Reading {name} (rows)</source>
        <translation>{name} を読み込み中 (行)</translation>
    </message>
    <message>
        <source>Reading FrameNet&apos;s annotations</source>
        <translation>FrameNet のアノテーションを読み込み中</translation>
    </message>
    <message>
        <source>Aligning words</source>
        <translation>単語を対応付け中</translation>
    </message>
    <message>
        <source>Reading FrameNet&apos;s frames</source>
        <translation>FrameNet のフレームを読み込み中</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>プロジェクトを読み込み中</translation>
    </message>
    <message>
        <source>Recording decisions</source>
        <translation>判定を記録中</translation>
    </message>
    <message>
        <source>Scoring verbs</source>
        <translation>動詞を採点中</translation>
    </message>
    <message>
        <source>Sorting uses by verb</source>
        <translation>用例を動詞ごとに整理中</translation>
    </message>
    <message>
        <source>Storing case frames</source>
        <translation>格フレームを保存中</translation>
    </message>
    <message>
        <source>Testing on held-out words</source>
        <translation>評価用の単語で検証中</translation>
    </message>
    <message>
        <source>Training a classifier</source>
        <translation>分類器を学習中</translation>
    </message>
    <message>
        <source>Training word vectors</source>
        <translation>単語ベクトルを学習中</translation>
    </message>
    <message>
        <source>Waiting for another installation to finish</source>
        <translation>別のインストールの完了を待機中</translation>
    </message>
    <message>
        <source>Writing the export</source>
        <translation>書き出し中</translation>
    </message>
    <message>
        <source>Writing the mapped vectors</source>
        <translation>写像したベクトルを書き出し中</translation>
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
    <name>TransferPlot</name>
    <message>
        <source>Error against the number of pairs</source>
        <translation>対の数と誤り率</translation>
    </message>
    <message>
        <source>Paired arguments (log scale)</source>
        <translation>項の対の数（対数目盛）</translation>
    </message>
    <message>
        <source>Wrong roles (%)</source>
        <translation>役割の誤り率 (%)</translation>
    </message>
    <message>
        <source>Choose the files, then press Run.</source>
        <translation>ファイルを選んで［実行］を押してください。</translation>
    </message>
    <message>
        <source>DT without relations</source>
        <translation>DT（依存関係なし）</translation>
    </message>
</context>
<context>
    <name>TransferView</name>
    <message>
        <source>Transfer</source>
        <translation>言語間転移</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Parsed sentences</source>
        <translation>解析済みの文</translation>
    </message>
    <message>
        <source>Optional .vec file; else trained</source>
        <translation>.vec ファイル（省略時は学習）</translation>
    </message>
    <message>
        <source>English training file</source>
        <translation>英語の訓練ファイル</translation>
    </message>
    <message>
        <source>Sentences with PropBank roles</source>
        <translation>PropBank の役割付きの文</translation>
    </message>
    <message>
        <source>Parallel corpus, English</source>
        <translation>対訳コーパス（英語）</translation>
    </message>
    <message>
        <source>Parallel corpus, translation</source>
        <translation>対訳コーパス（訳文）</translation>
    </message>
    <message>
        <source>Word alignments</source>
        <translation>単語アライメント</translation>
    </message>
    <message>
        <source>Optional; else learnt</source>
        <translation>省略時は学習</translation>
    </message>
    <message>
        <source>English vectors</source>
        <translation>英語のベクトル</translation>
    </message>
    <message>
        <source>Target vectors</source>
        <translation>対象言語のベクトル</translation>
    </message>
    <message>
        <source>Test files</source>
        <translation>テストファイル</translation>
    </message>
    <message>
        <source>Transfer PropBank roles from English</source>
        <translation>PropBank の役割を英語から転移</translation>
    </message>
    <message>
        <source>CoNLL-2009, Universal Propositions or CoNLL-U, plain or compressed</source>
        <translation>CoNLL-2009、Universal Propositions、CoNLL-U（圧縮ファイルも可）</translation>
    </message>
    <message>
        <source>Target-language sentences with roles</source>
        <translation>役割付きの対象言語の文</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>ファイル…</translation>
    </message>
    <message>
        <source>Choose the test files</source>
        <translation>テストファイルの選択</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>低いほど良い</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>対の数</translation>
    </message>
    <message>
        <source>Wrong roles (%)</source>
        <translation>役割の誤り率 (%)</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>評価値</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>比較中</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>{arguments} test arguments; the parallel corpus gave {pairs} pairs.</source>
        <translation>テストの項は {arguments} 件、対訳コーパスから得た対は {pairs} 件です。</translation>
    </message>
    <message>
        <source>Press Run to fill this table.</source>
        <translation>［実行］を押すと表が表示されます。</translation>
    </message>
    <message>
        <source>Feature representation projection (FRP)</source>
        <translation>素性表現の射影 (FRP)</translation>
    </message>
    <message>
        <source>Annotation projection (AP)</source>
        <translation>アノテーションの射影 (AP)</translation>
    </message>
    <message>
        <source>Direct transfer (DT)</source>
        <translation>直接転移 (DT)</translation>
    </message>
    <message>
        <source>DT without relations</source>
        <translation>DT（依存関係なし）</translation>
    </message>
    <message>
        <source>The commonest role</source>
        <translation>最頻の役割</translation>
    </message>
    <message>
        <source>Subject is A0, all else A1</source>
        <translation>主語は A0、他は A1</translation>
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
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>チーム</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>言語間転移</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Recent projects</source>
        <translation>最近使ったプロジェクト</translation>
    </message>
    <message>
        <source>Link verb case frames to English FrameNet.</source>
        <translation>動詞の格フレームを英語の FrameNet に対応付けます。</translation>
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
        <source>Rejected</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>メモ</translation>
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
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Enter approves the marked frame, a digit picks another, ? lists the keys.</source>
        <translation>Enter で選択中のフレームを承認、数字で別の候補を選択、? でキー一覧を表示します。</translation>
    </message>
    <message>
        <source>Share of the case frames that is decided</source>
        <translation>判定済みの格フレームの割合</translation>
    </message>
    <message>
        <source>Change the annotator&apos;s name</source>
        <translation>作業者名を変更</translation>
    </message>
    <message>
        <source>Annotator: {name}</source>
        <translation>作業者: {name}</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>This case frame could not be ranked.</source>
        <translation>この格フレームは順位付けできませんでした。</translation>
    </message>
    <message>
        <source>Keys typed ahead and not used: {count}.</source>
        <translation>先行入力した {count} 個のキーは使われませんでした。</translation>
    </message>
    <message>
        <source>{decided:,} of {total:,} decided</source>
        <translation>判定済み {decided:,} / {total:,}</translation>
    </message>
</context>
</TS>
