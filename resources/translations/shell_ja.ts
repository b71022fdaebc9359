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
        <source>&amp;Sense</source>
        <translation>語義(&amp;S)</translation>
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
        <source>Import Decisions…</source>
        <translation>判定をインポート…</translation>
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
        <source>Kind of match</source>
        <translation>一致の種類</translation>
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
        <source>Ranking after reading</source>
        <translation>読解後の順位を表示</translation>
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
        <source>Choose FE for case {n}</source>
        <translation>{n} 番目の格の FE を選ぶ</translation>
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
        <source>Split or drop</source>
        <translation>分割・除外</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>併合</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>見出しを変更</translation>
    </message>
    <message>
        <source>Discard or bring back</source>
        <translation>破棄／復帰</translation>
    </message>
    <message>
        <source>Add a sense</source>
        <translation>語義を追加</translation>
    </message>
    <message>
        <source>Ranking Settings…</source>
        <translation>順位付けの設定…</translation>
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
        <source>Sentences</source>
        <translation>用例</translation>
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
    <name>HelpSheet</name>
    <message>
        <source>Keys</source>
        <translation>キー一覧</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>項</translation>
    </message>
    <message>
        <source>Senses</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>In the sentences</source>
        <translation>用例の中で</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>レビュー</translation>
    </message>
    <message>
        <source>Pick a frame with a digit, correct a role with its case&apos;s letter, then press Enter. While a Japanese input method is on, use the Ctrl forms.</source>
        <translation>数字でフレームを選び、格ごとの英字キーで役割を直して、Enter を押します。日本語入力がオンのときは Ctrl 付きのキーを使ってください。</translation>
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
    <name>ProjectTabs</name>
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
        <source>Saving</source>
        <translation>保存中</translation>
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
<context>
    <name>Stages</name>
    <message>
        <source>Collecting glosses</source>
        <translation>英訳を収集中</translation>
    </message>
    <message>
        <source>Collecting links</source>
        <translation>リンクを収集中</translation>
    </message>
    <message>
        <source>Collecting sentences</source>
        <translation>用例を収集中</translation>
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
        <source>Converting the encoder</source>
        <translation>エンコーダーを変換中</translation>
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
        <source>Downloading the parser (MB)</source>
        <translation>構文解析器をダウンロード中 (MB)</translation>
    </message>
    <message>
        <source>Downloading the sentences (MB)</source>
        <translation>用例をダウンロード中 (MB)</translation>
    </message>
    <message>
        <source>Encoding new words</source>
        <translation>新しい語をベクトル化中</translation>
    </message>
    <message>
        <source>Encoding sentences</source>
        <translation>文をベクトル化中</translation>
    </message>
    <message>
        <source>Finding case frames</source>
        <translation>格フレームを検索中</translation>
    </message>
    <message>
        <source>Finding each sentence&apos;s sense</source>
        <translation>各用例の語義を判定中</translation>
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
        <source>Installing the parser</source>
        <translation>構文解析器をインストール中</translation>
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
        <source>Reading</source>
        <translation>読解中</translation>
    </message>
    <message>
        <source>Reading FrameNet&apos;s definitions and examples</source>
        <translation>FrameNet の定義と例文を読み込み中</translation>
    </message>
    <message>
        <source>Reading case frames</source>
        <translation>格フレームを読解中</translation>
    </message>
    <message>
        <source>Reading sentences</source>
        <translation>文を読解中</translation>
    </message>
    <message>
        <source>Reading the lexicon</source>
        <translation>辞書を読み込み中</translation>
    </message>
    <message>
        <source>Reading the sentences of approved senses</source>
        <translation>承認済みの語義の用例を読解中</translation>
    </message>
    <message>
        <source>Reading what is sound</source>
        <translation>無事なデータを読み込み中</translation>
    </message>
    <message>
        <source>Rebuilding the project</source>
        <translation>プロジェクトを再構築中</translation>
    </message>
    <message>
        <source>Refining</source>
        <translation>精査中</translation>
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
        <source>Reading {name} (documents)</source>
        <translation>{name} を読み込み中（文書）</translation>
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
        <source>Checking links</source>
        <translation>対応を点検中</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>プロジェクトを検査中</translation>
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
    <name>Upkeep</name>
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
</TS>
