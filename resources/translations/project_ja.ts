<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>Back Up…</source>
        <translation>バックアップ…</translation>
    </message>
    <message>
        <source>Vectors and Other Sources…</source>
        <translation>ベクトルなどのデータ…</translation>
    </message>
    <message>
        <source>Add FrameNet Definitions…</source>
        <translation>FrameNet の定義を追加…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>リソース…</translation>
    </message>
</context>
<context>
    <name>FileGuard</name>
    <message>
        <source>The file has changed. Keeping your work</source>
        <translation>ファイルが変更されました。作業内容を退避しています</translation>
    </message>
    <message>
        <source>The project&apos;s file changed while it was open, and your work could not be kept: {cause}

Leave FrameLink open until it is.</source>
        <translation>開いている間にプロジェクトのファイルが変更されましたが、作業内容を退避できませんでした: {cause}

退避できるまで FrameLink を閉じないでください。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>{name} was moved or deleted while it was open. Your work is kept as {kept}

If you moved the file, it has all your decisions: open it in its new place.</source>
        <translation>{name} は、開いている間に移動または削除されました。作業内容は {kept} に保存してあります。

ファイルを移動した場合、判定はすべてそのファイルに残っています。移動先で開いてください。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Put It Back</source>
        <translation>元の場所に戻す</translation>
    </message>
    <message>
        <source>Another program, perhaps a sync tool, put a different file in the place of {name} while it was open. That file is now shown. Your own work up to then is kept as {kept}

Merging keeps the decisions of both.</source>
        <translation>{name} を開いている間に、同期ツールなどのプログラムが別のファイルに置き換えました。いま表示しているのはそのファイルです。それまでの作業内容は {kept} に保存してあります。

統合すると、両方の判定が残ります。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>統合</translation>
    </message>
    <message>
        <source>Keep Apart</source>
        <translation>統合しない</translation>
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
    <name>Project</name>
    <message>
        <source>Backed up to {path}</source>
        <translation>{path} にバックアップしました</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>バックアップ中</translation>
    </message>
</context>
<context>
    <name>ProjectMenuHandlers</name>
    <message>
        <source>Import Decisions</source>
        <translation>判定のインポート</translation>
    </message>
    <message>
        <source>Decisions and exports (*.jsonl *.json *.csv *.xlsx);;All files (*)</source>
        <translation>判定・エクスポートファイル (*.jsonl *.json *.csv *.xlsx);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Senses matched by content: {0:,}. New: {1:,}. In Check again: {2:,}.</source>
        <translation>内容で対応づけた語義: {0:,}。新規: {1:,}。再確認待ち: {2:,}。</translation>
    </message>
</context>
<context>
    <name>ProjectOpener</name>
    <message>
        <source>Opening {name}</source>
        <translation>{name} を開いています</translation>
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
    <name>Recovery</name>
    <message>
        <source>Rescue</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short, so it cannot be exported, merged or backed up.

A rescue keeps all that is sound in it, and fills the gaps from the newest backup. The damaged file is kept too.</source>
        <translation>{name} は壊れているか途中で切れているため、書き出し・統合・バックアップができません。

修復では、無事な内容をすべて残し、欠けた部分を最新のバックアップから補います。壊れたファイルも保管されます。</translation>
    </message>
    <message>
        <source>Choose a Backup…</source>
        <translation>バックアップを選ぶ…</translation>
    </message>
    <message>
        <source>The backup is restored. The file that it replaced is kept as {path}</source>
        <translation>バックアップから復元しました。置き換える前のファイルは {path} に保管してあります。</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>復元中</translation>
    </message>
    <message>
        <source>Rescuing</source>
        <translation>修復中</translation>
    </message>
    <message>
        <source>The project is rescued. Log entries kept: {kept:,}. Lost: {lost:,}.</source>
        <translation>プロジェクトを修復しました。残った記録: {kept:,} 件、失われた記録: {lost:,} 件。</translation>
    </message>
    <message>
        <source>The damage touched these, so look them over: {names}</source>
        <translation>次の項目は破損の影響を受けたので、確認してください: {names}</translation>
    </message>
    <message>
        <source>The damaged file is kept as {path}</source>
        <translation>壊れたファイルは {path} に保管してあります。</translation>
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
        <source>JMdict verbs</source>
        <translation>JMdict の動詞</translation>
    </message>
    <message>
        <source>English glosses of Japanese verbs, by the Electronic Dictionary Research and Development Group. Comes with FrameLink.</source>
        <translation>日本語の動詞の英訳です（Electronic Dictionary Research and Development Group）。FrameLink に付属しています。</translation>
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
        <source>Ranks your own case frames. Takes about 1 GB once installed.</source>
        <translation>自分の格フレームの順位付けに使います。インストール後は約 1 GB です。</translation>
    </message>
    <message>
        <source>Parsers</source>
        <translation>構文解析モデル</translation>
    </message>
    <message>
        <source>Parse raw text in other languages. Added when a new project needs one.</source>
        <translation>日本語以外の生テキストを解析します。新しいプロジェクトで必要になったときに追加されます。</translation>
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
        <source>Your work, when another file took its place</source>
        <translation>別のファイルに置き換えられたときの作業内容</translation>
    </message>
    <message>
        <source>Damaged, and replaced by a rescue</source>
        <translation>修復前の壊れたファイル</translation>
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
</TS>
