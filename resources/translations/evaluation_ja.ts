<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
        <source>Use the encoder&apos;s token vectors instead</source>
        <translation>代わりにエンコーダーのトークンベクトルを使う</translation>
    </message>
    <message>
        <source>Reads each word in its sentence. Slow the first time</source>
        <translation>各語を文脈の中で読みます。初回は時間がかかります</translation>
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
    <name>Views</name>
    <message>
        <source>Evaluation</source>
        <translation>評価</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>言語間転移</translation>
    </message>
</context>
</TS>
