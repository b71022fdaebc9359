<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Notes</name>
    <message>
        <source>All of {0} is now {1}, though many of its uses lack {2}. To rename only those that have it, split them off first</source>
        <translation>{0} の全体が {1} になりましたが、用例の多くに {2} がありません。該当する用例だけの名前を変えるには、先に分離してください</translation>
    </message>
    <message>
        <source>Downloading FrameNet 1.7, once: {0} MB.</source>
        <translation>FrameNet 1.7 をダウンロードしています（初回のみ、{0} MB）。</translation>
    </message>
    <message>
        <source>Downloading the LaBSE encoder, once: {0} GB.</source>
        <translation>LaBSE エンコーダーをダウンロードしています（初回のみ、{0} GB）。</translation>
    </message>
    <message>
        <source>FrameNet has a frame {0} already. Choose another name</source>
        <translation>FrameNet にはすでにフレーム {0} があります。別の名前を付けてください</translation>
    </message>
    <message>
        <source>Left out case frames of other predicate types: {0}</source>
        <translation>他の種類の述語の格フレームは除きました: {0}</translation>
    </message>
    <message>
        <source>Left out {0} parallel sentences that have no counterpart</source>
        <translation>対応する文のない対訳 {0} 文を除きました</translation>
    </message>
    <message>
        <source>Passed over {0}, which is damaged.</source>
        <translation>{0} は破損しているため使いませんでした。</translation>
    </message>
    <message>
        <source>Plain text needs the parser spaCy. Install it with: python -m pip install &quot;spacy&gt;=3.8,&lt;3.9&quot;. Or parse the text into CoNLL-U first, with Stanza or UDPipe for example</source>
        <translation>プレーンテキストには構文解析器 spaCy が必要です。python -m pip install &quot;spacy&gt;=3.8,&lt;3.9&quot; でインストールするか、Stanza や UDPipe などで先に CoNLL-U に解析してください</translation>
    </message>
    <message>
        <source>Raw Japanese text needs the analyser SudachiPy. Install it with: python -m pip install &quot;SudachiPy&gt;=0.7,&lt;0.8&quot; sudachidict-core</source>
        <translation>日本語の生テキストには形態素解析器 SudachiPy が必要です。python -m pip install &quot;SudachiPy&gt;=0.7,&lt;0.8&quot; sudachidict-core でインストールしてください</translation>
    </message>
    <message>
        <source>Read only the sheet {0} of {1}</source>
        <translation>{1} はシート {0} だけを読みました</translation>
    </message>
    <message>
        <source>Skipped {0} broken {1} of {2} in {3}</source>
        <translation>{3} の {2} 件のうち、壊れた {0} 件（{1}）を読み飛ばしました</translation>
    </message>
    <message>
        <source>The cached FrameNet in {0} was damaged and is being rebuilt.</source>
        <translation>{0} にキャッシュされた FrameNet が破損していたため、作り直しています。</translation>
    </message>
    <message>
        <source>The cached copy of {0} was damaged and is being rebuilt.</source>
        <translation>{0} のキャッシュが破損していたため、作り直しています。</translation>
    </message>
    <message>
        <source>The encoder in {0} was damaged and has to be installed again.</source>
        <translation>{0} のエンコーダーが破損していたため、インストールし直す必要があります。</translation>
    </message>
    <message>
        <source>The gold names {0} that FrameNet lacks, such as {1}, in {2} of its entries. Those count as misses.</source>
        <translation>正解データの {2} 件に、{1} など FrameNet にない名前（{0}）があります。これらは誤りとして数えます。</translation>
    </message>
    <message>
        <source>The parallel corpus gave {0} pairs of arguments</source>
        <translation>対訳コーパスから項のペアが {0} 組得られました</translation>
    </message>
    <message>
        <source>The parallel corpus gives only {0} pairs; using them all.</source>
        <translation>対訳コーパスから得られるペアは {0} 組だけです。すべて使います。</translation>
    </message>
    <message>
        <source>The test files share few words with {0}. Are they in the same language?</source>
        <translation>テストファイルと {0} に共通する語がほとんどありません。同じ言語ですか？</translation>
    </message>
    <message>
        <source>The vector cache {0} cannot be used ({1}), so words are encoded anew.</source>
        <translation>ベクトルのキャッシュ {0} が使えない（{1}）ため、語をエンコードし直します。</translation>
    </message>
    <message>
        <source>The vector cache {0} was damaged and is being rebuilt; no project is affected.</source>
        <translation>ベクトルのキャッシュ {0} が破損していたため、作り直しています。プロジェクトに影響はありません。</translation>
    </message>
    <message>
        <source>Took the first column of {0} to be the English one</source>
        <translation>{0} の最初の列を英語の列とみなしました</translation>
    </message>
    <message>
        <source>Took what is above line {0} of {1} for a title</source>
        <translation>{1} の {0} 行目より上は表題とみなしました</translation>
    </message>
    <message>
        <source>Using the copy in {0}.</source>
        <translation>{0} にあるコピーを使います。</translation>
    </message>
    <message>
        <source>Using the copy of FrameNet in {0}.</source>
        <translation>{0} にある FrameNet のコピーを使います。</translation>
    </message>
    <message>
        <source>Warning: few verbs were found. Check that the language is {0}, and that a parsed corpus has parts of speech.</source>
        <translation>警告: 動詞がほとんど見つかりません。言語が {0} であること、解析済みコーパスに品詞があることを確認してください。</translation>
    </message>
    <message>
        <source>Warning: many predicates are no dictionary words, such as {0}.</source>
        <translation>警告: {0} のように、辞書形でない述語が多くあります。</translation>
    </message>
    <message>
        <source>Warning: most predicates are in another script ({0}) than that of the language {1}. Check the language.</source>
        <translation>警告: 述語の多くが、言語 {1} とは別の文字（{0}）で書かれています。言語を確認してください。</translation>
    </message>
    <message>
        <source>Warning: no verb has an object ({0}). Check the language and the names of the cases.</source>
        <translation>警告: 目的語（{0}）をとる動詞がありません。言語と格の名前を確認してください。</translation>
    </message>
    <message>
        <source>Warning: only {0} of the arguments were kept.</source>
        <translation>警告: 取り込まれた項は {0} だけです。</translation>
    </message>
    <message>
        <source>Warning: the corpus has no lemmas, and there is no word list for {0}, so each form of a verb counts as a verb of its own. Parse it again with a lemmatiser.</source>
        <translation>警告: コーパスに見出し語がなく、{0} の単語リストもないため、活用形ごとに別の動詞として数えます。見出し語つきで解析し直してください。</translation>
    </message>
    <message>
        <source>Warning: the corpus has no lemmas, so they were looked up in a word list for {0}. Check the predicates.</source>
        <translation>警告: コーパスに見出し語がないため、{0} の単語リストで補いました。述語を確認してください。</translation>
    </message>
    <message>
        <source>Warning: the lemmas only repeat the forms, so each form of a verb counts as a verb of its own. Parse the corpus again with a lemmatiser.</source>
        <translation>警告: 見出し語が出現形のままなので、活用形ごとに別の動詞として数えます。見出し語つきで解析し直してください。</translation>
    </message>
    <message>
        <source>Warning: these dependency labels were not understood: {0}. FrameLink reads those of Universal Dependencies and of spaCy&apos;s English and German models.</source>
        <translation>警告: 次の依存関係ラベルは解釈できませんでした: {0}。読めるのは Universal Dependencies と、spaCy の英語・ドイツ語モデルのラベルです。</translation>
    </message>
    <message>
        <source>Without the encoder, a sentence takes its sense&apos;s first-ranked frame unread. &apos;framelink resources install encoder&apos; adds it</source>
        <translation>エンコーダーがないため、文は読まれず、語義の第 1 候補のフレームが付きます。&apos;framelink resources install encoder&apos; で追加できます</translation>
    </message>
    <message>
        <source>a bulk verdict is approved or rejected</source>
        <translation>一括判定にできるのは承認か却下だけです</translation>
    </message>
    <message>
        <source>a conflict is settled by approving a frame, or by no frame</source>
        <translation>競合は、フレームを承認するか「該当なし」にして解決します</translation>
    </message>
    <message>
        <source>a definition may have at most {0} characters</source>
        <translation>定義は {0} 文字までです</translation>
    </message>
    <message>
        <source>a frame may have at most {0} FEs</source>
        <translation>1 つのフレームの FE は {0} 個までです</translation>
    </message>
    <message>
        <source>a join needs two different case frames</source>
        <translation>併合には異なる格フレームが 2 つ必要です</translation>
    </message>
    <message>
        <source>a lexicon needs at least one approved link</source>
        <translation>辞書には承認済みのリンクが 1 つ以上必要です</translation>
    </message>
    <message>
        <source>a new sense needs a case with a filler</source>
        <translation>新しい語義には、格要素のある格が 1 つ必要です</translation>
    </message>
    <message>
        <source>a newer FrameLink saved this project, unless it is damaged. Update FrameLink</source>
        <translation>新しい版の FrameLink で保存されたか、破損しています。FrameLink を更新してください</translation>
    </message>
    <message>
        <source>a note may have at most {0} characters</source>
        <translation>メモは {0} 文字までです</translation>
    </message>
    <message>
        <source>a parallel corpus is a pair: English and your language&apos;s file</source>
        <translation>対訳コーパスは、英語と対象言語の 2 つのファイルで指定してください</translation>
    </message>
    <message>
        <source>an annotator needs a name of 1 to {0} visible characters</source>
        <translation>作業者の名前は 1〜{0} 文字で付けてください</translation>
    </message>
    <message>
        <source>an argument must cover some of the sentence&apos;s words</source>
        <translation>項は文中の語を含む必要があります</translation>
    </message>
    <message>
        <source>an attribute is no number: {0}</source>
        <translation>属性が数値ではありません: {0}</translation>
    </message>
    <message>
        <source>an export&apos;s name must end in .csv, .json, .sssom.tsv, .html or .zip (FrameNet LU XML)</source>
        <translation>書き出すファイルの名前は .csv、.json、.sssom.tsv、.html、.zip（FrameNet LU XML）のいずれかで終える必要があります</translation>
    </message>
    <message>
        <source>at least one candidate is needed, not {0}</source>
        <translation>候補は 1 つ以上必要です（指定: {0}）</translation>
    </message>
    <message>
        <source>cannot be read: {0}</source>
        <translation>読み込めません: {0}</translation>
    </message>
    <message>
        <source>cannot be unpacked ({0})</source>
        <translation>展開できません（{0}）</translation>
    </message>
    <message>
        <source>cannot be unpacked: {0}</source>
        <translation>展開できません: {0}</translation>
    </message>
    <message>
        <source>cannot be written: its folder does not exist</source>
        <translation>フォルダーが存在しないため、書き込めません</translation>
    </message>
    <message>
        <source>choose either an encoder or word-vector files, not both</source>
        <translation>エンコーダーと単語ベクトルファイルは、どちらか一方を選んでください</translation>
    </message>
    <message>
        <source>choose either the encoder&apos;s token vectors or .vec files, not both</source>
        <translation>エンコーダーのトークンベクトルと .vec ファイルは、どちらか一方を選んでください</translation>
    </message>
    <message>
        <source>decisions are read from JSON Lines, or from a CSV or JSON export</source>
        <translation>判定は JSON Lines か、書き出した CSV または JSON から読み込みます</translation>
    </message>
    <message>
        <source>elements must be one of {0}</source>
        <translation>elements には次のいずれかを指定してください: {0}</translation>
    </message>
    <message>
        <source>expected word {0}, found {1}</source>
        <translation>語の番号は {0} のはずですが、{1} になっています</translation>
    </message>
    <message>
        <source>gives no verb a frame of FrameNet {0}{1}</source>
        <translation>FrameNet {0} のフレームを与えられた動詞がありません{1}</translation>
    </message>
    <message>
        <source>has more than Excel&apos;s limit of {0} rows</source>
        <translation>Excel の上限の {0} 行を超えています</translation>
    </message>
    <message>
        <source>has {0} sentences and {1} has {2}; the two sides need the same number of sentences, or matching sent_id comments</source>
        <translation>文が {0} 件ありますが、{1} には {2} 件あります。文の数をそろえるか、対応する sent_id コメントを付けてください</translation>
    </message>
    <message>
        <source>holds no decisions</source>
        <translation>判定が含まれていません</translation>
    </message>
    <message>
        <source>holds no edits</source>
        <translation>編集が含まれていません</translation>
    </message>
    <message>
        <source>holds no gold links</source>
        <translation>正解の対応付けが含まれていません</translation>
    </message>
    <message>
        <source>holds no lemma with a frame</source>
        <translation>フレームの付いた見出し語が含まれていません</translation>
    </message>
    <message>
        <source>holds no verbs</source>
        <translation>動詞が含まれていません</translation>
    </message>
    <message>
        <source>holds no word pairs</source>
        <translation>単語の対が含まれていません</translation>
    </message>
    <message>
        <source>holds no word vectors</source>
        <translation>単語ベクトルが含まれていません</translation>
    </message>
    <message>
        <source>installing the encoder needs {0} GB free</source>
        <translation>エンコーダーのインストールには {0} GB の空きが必要です</translation>
    </message>
    <message>
        <source>is damaged or cut short ({0})</source>
        <translation>破損しているか、途中で切れています（{0}）</translation>
    </message>
    <message>
        <source>is damaged or cut short, in {0} ({1})</source>
        <translation>{0} が破損しているか、途中で切れています（{1}）</translation>
    </message>
    <message>
        <source>is larger than {0} MB</source>
        <translation>{0} MB を超えています</translation>
    </message>
    <message>
        <source>is not a text file</source>
        <translation>テキストファイルではありません</translation>
    </message>
    <message>
        <source>it links to FrameNet {0}, not {1}</source>
        <translation>対応付けの先が FrameNet {1} ではなく {0} です</translation>
    </message>
    <message>
        <source>its language is {0}, not {1}</source>
        <translation>言語が {1} ではなく {0} です</translation>
    </message>
    <message>
        <source>its vectors have {0} dimensions, but those of {1} have {2}; &apos;framelink map-vectors&apos; aligns the two</source>
        <translation>ベクトルが {0} 次元ですが、{1} は {2} 次元です。&apos;framelink map-vectors&apos; でそろえられます</translation>
    </message>
    <message>
        <source>name the case of {0} that these fillers are in</source>
        <translation>これらの格要素が {0} のどの格にあるかを指定してください</translation>
    </message>
    <message>
        <source>name the case, the fillers or the sentences to drop from {0}</source>
        <translation>{0} から除く格、格要素、または文を指定してください</translation>
    </message>
    <message>
        <source>name the fillers or the sentences that leave {0}</source>
        <translation>{0} から分ける格要素または文を指定してください</translation>
    </message>
    <message>
        <source>new words need the LaBSE encoder, a download of {0} GB; add it under Resources, or run &apos;framelink resources install encoder&apos;</source>
        <translation>新しい語には LaBSE エンコーダー（ダウンロード {0} GB）が必要です。「リソース」で追加するか、&apos;framelink resources install encoder&apos; を実行してください</translation>
    </message>
    <message>
        <source>no case frame ends within the limit of {0} of XML</source>
        <translation>XML の上限 {0} 以内で終わる格フレームがありません</translation>
    </message>
    <message>
        <source>no edits of {0} are in conflict</source>
        <translation>{0} に競合している編集はありません</translation>
    </message>
    <message>
        <source>no gold link names one of these case frames</source>
        <translation>これらの格フレームに対する正解リンクがありません</translation>
    </message>
    <message>
        <source>no header row names the columns {0}</source>
        <translation>列 {0} を示す見出し行がありません</translation>
    </message>
    <message>
        <source>none of its case frames, such as {0}, is among those to rank</source>
        <translation>{0} などの格フレームが、順位付けの対象に一つもありません</translation>
    </message>
    <message>
        <source>not valid XML: {0}</source>
        <translation>正しい XML ではありません: {0}</translation>
    </message>
    <message>
        <source>only BERT sentence encoders, such as LaBSE, can be used</source>
        <translation>使えるのは LaBSE などの BERT 文エンコーダーだけです</translation>
    </message>
    <message>
        <source>only a core FE is marked as unexpressed, and {0} is not core</source>
        <translation>「表現されない」と記せるのはコア FE だけで、{0} はコアではありません</translation>
    </message>
    <message>
        <source>only {0} words of the list have a vector in {1} and a translation in {2}; at least {3} are needed, and thousands are better. The list&apos;s first column is your language, the second English</source>
        <translation>リストのうち、{1} にベクトルがあり {2} に訳語がある語は {0} 語だけです。少なくとも {3} 語、できれば数千語が必要です。リストの 1 列目は対象言語、2 列目は英語です</translation>
    </message>
    <message>
        <source>past the limit of {0} rows; use JSON Lines</source>
        <translation>上限の {0} 行を超えています。JSON Lines を使ってください</translation>
    </message>
    <message>
        <source>past the limit of {0}; use JSON Lines</source>
        <translation>上限の {0} を超えています。JSON Lines を使ってください</translation>
    </message>
    <message>
        <source>plain text in the language {0} needs a parser. With `framelink induce`, {1}name a spaCy model&apos;s folder with --parser; or parse the text into CoNLL-U first, with Stanza or UDPipe for example</source>
        <translation>言語 {0} のプレーンテキストには構文解析器が必要です。`framelink induce` で {1}--parser に spaCy モデルのフォルダーを指定するか、Stanza や UDPipe などで先に CoNLL-U に解析してください</translation>
    </message>
    <message>
        <source>sentences are exported as .jsonl, .zip (a FrameNet release) or .xmi (UIMA)</source>
        <translation>文は .jsonl、.zip（FrameNet のリリース形式）、.xmi（UIMA）のいずれかで書き出します</translation>
    </message>
    <message>
        <source>spaCy cannot load this model: {0}</source>
        <translation>spaCy がこのモデルを読み込めません: {0}</translation>
    </message>
    <message>
        <source>that is all of {0}. Discard it instead</source>
        <translation>それでは {0} のすべてになります。代わりに破棄してください</translation>
    </message>
    <message>
        <source>that is all of {0}. {1}</source>
        <translation>それでは {0} のすべてになります。{1}</translation>
    </message>
    <message>
        <source>the ARGHEADS column is missing</source>
        <translation>ARGHEADS 列がありません</translation>
    </message>
    <message>
        <source>the FrameNet release is not there</source>
        <translation>FrameNet のリリースが見つかりません</translation>
    </message>
    <message>
        <source>the JEITA and KNB corpora are Japanese, and this project is in {0}</source>
        <translation>JEITA コーパスと KNB コーパスは日本語ですが、このプロジェクトの言語は {0} です</translation>
    </message>
    <message>
        <source>the archive holds more than {0} files</source>
        <translation>アーカイブのファイル数が {0} を超えています</translation>
    </message>
    <message>
        <source>the archive is not a standard zip; unpack it first</source>
        <translation>標準の zip ではありません。先に展開してください</translation>
    </message>
    <message>
        <source>the archive would unpack to {0} MB; refused</source>
        <translation>展開すると {0} MB になるため、読み込みません</translation>
    </message>
    <message>
        <source>the attribute {0} is missing</source>
        <translation>属性 {0} がありません</translation>
    </message>
    <message>
        <source>the encoder&apos;s folder is not there</source>
        <translation>エンコーダーのフォルダーが見つかりません</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the frame {0} is defined twice</source>
        <translation>フレーム {0} が二重に定義されています</translation>
    </message>
    <message>
        <source>the frame {0} is retired</source>
        <translation>フレーム {0} は廃止されています</translation>
    </message>
    <message>
        <source>the heads form a circle</source>
        <translation>係り先が循環しています</translation>
    </message>
    <message>
        <source>the method must be one of {0}</source>
        <translation>手法には次のいずれかを指定してください: {0}</translation>
    </message>
    <message>
        <source>the model needs either 2_Dense/model.safetensors on its first token, as LaBSE has, or mean pooling in 1_Pooling/config.json</source>
        <translation>モデルには、LaBSE のような先頭トークン用の 2_Dense/model.safetensors か、1_Pooling/config.json の平均プーリングが必要です</translation>
    </message>
    <message>
        <source>the model&apos;s files are damaged or incomplete: {0}</source>
        <translation>モデルのファイルが破損しているか、不足しています: {0}</translation>
    </message>
    <message>
        <source>the name of {0} may have at most {1} characters</source>
        <translation>名前（{0}）は {1} 文字までです</translation>
    </message>
    <message>
        <source>the name of {0} starts with a letter and holds only letters, digits, _ and -, unlike {1}</source>
        <translation>名前（{0}）は文字で始め、文字、数字、_、- だけで書いてください。{1} は使えません</translation>
    </message>
    <message>
        <source>the overlap is a share between 0 and 1, not {0}</source>
        <translation>重複の割合は 0 から 1 の間で指定してください（指定: {0}）</translation>
    </message>
    <message>
        <source>the parallel corpus gives no pair of aligned verbs with aligned arguments; it must hold parsed, tagged sentences and their translations</source>
        <translation>対訳コーパスから、動詞と項がともに対応するペアが得られません。構文解析と品詞付けの済んだ文とその訳が必要です</translation>
    </message>
    <message>
        <source>the project file is damaged. Restore it from a backup</source>
        <translation>プロジェクトファイルが破損しています。バックアップから復元してください</translation>
    </message>
    <message>
        <source>the project has no case frame {0}</source>
        <translation>プロジェクトに格フレーム {0} はありません</translation>
    </message>
    <message>
        <source>the project has no lexicon {0}{1}</source>
        <translation>プロジェクトに辞書 {0} はありません{1}</translation>
    </message>
    <message>
        <source>the project has {0} already. Choose another name</source>
        <translation>プロジェクトにはすでに {0} があります。別の名前を付けてください</translation>
    </message>
    <message>
        <source>the sentence has no words</source>
        <translation>文に語がありません</translation>
    </message>
    <message>
        <source>the sentence is cut short: it has no EOS</source>
        <translation>文が途中で切れています。EOS がありません</translation>
    </message>
    <message>
        <source>the sentence is malformed: {0}</source>
        <translation>文の形式が正しくありません: {0}</translation>
    </message>
    <message>
        <source>the sentence lacks its base phrases (the lines with +)</source>
        <translation>文に基本句（+ の行）がありません</translation>
    </message>
    <message>
        <source>the verdict {0} cannot name a frame ({1})</source>
        <translation>判定 {0} にはフレーム（{1}）を指定できません</translation>
    </message>
    <message>
        <source>the verdict {0} on {1} needs a frame</source>
        <translation>{1} の判定 {0} にはフレームが必要です</translation>
    </message>
    <message>
        <source>there are no case frames to make a project of</source>
        <translation>プロジェクトにする格フレームがありません</translation>
    </message>
    <message>
        <source>there are no sentences in it</source>
        <translation>文が含まれていません</translation>
    </message>
    <message>
        <source>there is no frame {0}</source>
        <translation>フレーム {0} はありません</translation>
    </message>
    <message>
        <source>there is no gold link in it</source>
        <translation>正解の対応付けが含まれていません</translation>
    </message>
    <message>
        <source>there is no routine backup beside it that is sound; name one with --from</source>
        <translation>同じ場所に正常な自動バックアップがありません。--from で指定してください</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ファイルが見つかりません</translation>
    </message>
    <message>
        <source>there is no {0} column</source>
        <translation>{0} 列がありません</translation>
    </message>
    <message>
        <source>there is nothing to evaluate against yet. Approve some links one by one, or choose a gold file</source>
        <translation>評価に使えるものがまだありません。リンクを 1 件ずつ承認するか、正解ファイルを選んでください</translation>
    </message>
    <message>
        <source>this defines no frame of FrameNet {0}</source>
        <translation>FrameNet {0} のフレームが定義されていません</translation>
    </message>
    <message>
        <source>this file exists already. Choose another name for the project</source>
        <translation>このファイルはすでにあります。プロジェクトに別の名前を付けてください</translation>
    </message>
    <message>
        <source>this format holds sentences; add --sentences, or use .json or .csv</source>
        <translation>この形式は文を書き出すためのものです。--sentences を付けるか、.json か .csv を使ってください</translation>
    </message>
    <message>
        <source>this holds neither jeita nor knbc, as a zip or as a folder</source>
        <translation>jeita も knbc も、zip またはフォルダーとして含まれていません</translation>
    </message>
    <message>
        <source>this holds several FrameNet releases ({0}); choose one</source>
        <translation>FrameNet のリリースが複数あります（{0}）。一つを選んでください</translation>
    </message>
    <message>
        <source>this is a FrameLink project; give the output another name</source>
        <translation>これは FrameLink のプロジェクトです。出力に別の名前を付けてください</translation>
    </message>
    <message>
        <source>this is a Japanese corpus ({0}), and the language is {1}</source>
        <translation>これは日本語のコーパス（{0}）ですが、言語は {1} です</translation>
    </message>
    <message>
        <source>this is a binary model; give its vectors as text (.vec)</source>
        <translation>これはバイナリ形式のモデルです。テキスト形式（.vec）のベクトルを指定してください</translation>
    </message>
    <message>
        <source>this is a device or a pipe; give the name of a file</source>
        <translation>これはデバイスかパイプです。ファイル名を指定してください</translation>
    </message>
    <message>
        <source>this is a folder or a pipe; give the name of a file</source>
        <translation>これはフォルダーかパイプです。ファイル名を指定してください</translation>
    </message>
    <message>
        <source>this is a folder; give the name of a file</source>
        <translation>これはフォルダーです。ファイル名を指定してください</translation>
    </message>
    <message>
        <source>this is no BERT model&apos;s configuration: no {0}</source>
        <translation>BERT モデルの設定ではありません。{0} がありません</translation>
    </message>
    <message>
        <source>this is no encoder&apos;s folder: {0} is missing</source>
        <translation>エンコーダーのフォルダーではありません。{0} がありません</translation>
    </message>
    <message>
        <source>this is no frame in the XML of FrameNet 1.5 on</source>
        <translation>FrameNet 1.5 以降の XML のフレームではありません</translation>
    </message>
    <message>
        <source>this is no line of KNP&apos;s -tab output: {0}</source>
        <translation>KNP の -tab 出力の行ではありません: {0}</translation>
    </message>
    <message>
        <source>this is no spaCy model&apos;s folder or wheel ({0})</source>
        <translation>spaCy モデルのフォルダーでも wheel でもありません（{0}）</translation>
    </message>
    <message>
        <source>this is no spaCy model: config.cfg or meta.json is missing</source>
        <translation>spaCy のモデルではありません。config.cfg か meta.json がありません</translation>
    </message>
    <message>
        <source>this is not a complete copy of {0}. To rank with another model, choose it as a project&apos;s encoder (--encoder)</source>
        <translation>{0} の完全なコピーではありません。別のモデルで順位付けするには、プロジェクトのエンコーダー（--encoder）に指定してください</translation>
    </message>
    <message>
        <source>this is not a complete zip file, nor a folder</source>
        <translation>完全な zip ファイルでもフォルダーでもありません</translation>
    </message>
    <message>
        <source>this is one of the inputs; give the output another name</source>
        <translation>これは入力ファイルの一つです。出力に別の名前を付けてください</translation>
    </message>
    <message>
        <source>this is plain text; parse it into CoNLL-U first</source>
        <translation>これはプレーンテキストです。先に構文解析して CoNLL-U にしてください</translation>
    </message>
    <message>
        <source>this model is for {0}, not for {1}</source>
        <translation>このモデルは {1} 用ではなく {0} 用です</translation>
    </message>
    <message>
        <source>this names no language</source>
        <translation>言語が指定されていません</translation>
    </message>
    <message>
        <source>this project links to FrameNet {0}. Make a new project for FrameNet {1}</source>
        <translation>このプロジェクトは FrameNet {0} にリンクしています。FrameNet {1} には新しいプロジェクトを作ってください</translation>
    </message>
    <message>
        <source>this spaCy model has no dependency parser</source>
        <translation>この spaCy モデルには係り受け解析器がありません</translation>
    </message>
    <message>
        <source>this takes {0} or an FE of it from {1}. To go ahead, add &quot;confirm&quot;: true</source>
        <translation>この操作で {1} から {0} またはその FE が外れます。続けるには &quot;confirm&quot;: true を加えてください</translation>
    </message>
    <message>
        <source>this workbook is damaged; save it again from Excel</source>
        <translation>ブックが破損しています。Excel で保存し直してください</translation>
    </message>
    <message>
        <source>too little of the file can be read to rescue it</source>
        <translation>読み取れる部分が少なすぎるため、救出できません</translation>
    </message>
    <message>
        <source>two columns are headed {0}</source>
        <translation>見出しが {0} の列が二つあります</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of 1 GB; save it as CSV</source>
        <translation>展開すると上限の 1 GB を超えます。CSV で保存してください</translation>
    </message>
    <message>
        <source>unpacks to more than {0} times its size, which is past the limit; if it is real data, unpack it first</source>
        <translation>展開すると上限の {0} 倍を超えます。実際のデータであれば、先に展開してください</translation>
    </message>
    <message>
        <source>vectors need 2 to {0} dimensions</source>
        <translation>ベクトルの次元数は 2 から {0} である必要があります</translation>
    </message>
    <message>
        <source>word vectors come as a pair: your language&apos;s file and English</source>
        <translation>単語ベクトルは、対象言語と英語の 2 つのファイルで指定してください</translation>
    </message>
    <message>
        <source>{0} cannot inherit from itself, or from its own heir</source>
        <translation>{0} は、自分自身や自分の子孫からは継承できません</translation>
    </message>
    <message>
        <source>{0} defines {1} of the {2} frames of FrameNet {3}; the others stay without a definition.</source>
        <translation>{0} が定義しているのは FrameNet {3} の {2} フレームのうち {1} フレームです。残りは定義なしのままです。</translation>
    </message>
    <message>
        <source>{0} has an FE {1} already</source>
        <translation>{0} にはすでに FE {1} があります</translation>
    </message>
    <message>
        <source>{0} has no annotated sentences, so no case can be aligned.</source>
        <translation>{0} には注釈付きの文がないため、格を対応付けられません。</translation>
    </message>
    <message>
        <source>{0} has no header of lemma and frame; read from {1} on</source>
        <translation>{0} に見出し語とフレームのヘッダーがないため、{1} から読みました</translation>
    </message>
    <message>
        <source>{0} has none of the cases that are aligned for the language {1} ({2}); check the language</source>
        <translation>{0} には、言語 {1} で対応付ける格（{2}）が 1 つもありません。言語を確認してください</translation>
    </message>
    <message>
        <source>{0} has the FE {1} twice</source>
        <translation>{0} に FE {1} が 2 回あります</translation>
    </message>
    <message>
        <source>{0} has them already</source>
        <translation>{0} にはすでにそれらがあります</translation>
    </message>
    <message>
        <source>{0} has vectors for {1} of the {2} words looked up so far ({3}).</source>
        <translation>{0} にベクトルがあるのは、これまでに引いた {2} 語のうち {1} 語です（{3}）。</translation>
    </message>
    <message>
        <source>{0} inherits an FE, but {1} has no parent</source>
        <translation>{0} は FE を継承しますが、{1} には親フレームがありません</translation>
    </message>
    <message>
        <source>{0} is FrameNet&apos;s frame, and only the project&apos;s own can be changed. Add an FE to it, or define a frame with it as the parent</source>
        <translation>{0} は FrameNet のフレームで、変更できるのはプロジェクト独自のフレームだけです。FE を追加するか、これを親とするフレームを定義してください</translation>
    </message>
    <message>
        <source>{0} is a former name of the FE {1}, and older verdicts use it. Choose another name</source>
        <translation>{0} は FE {1} の旧名で、以前の判定に使われています。別の名前を付けてください</translation>
    </message>
    <message>
        <source>{0} is a former name of {1}, and older verdicts use it. Choose another name</source>
        <translation>{0} は {1} の旧名で、以前の判定に使われています。別の名前を付けてください</translation>
    </message>
    <message>
        <source>{0} is cut short: it has {1} of its {2} words.</source>
        <translation>{0} は途中で切れています（{2} 語のうち {1} 語）。</translation>
    </message>
    <message>
        <source>{0} is discarded. Bring it back first</source>
        <translation>{0} は破棄されています。先に元に戻してください</translation>
    </message>
    <message>
        <source>{0} is not Unicode and was read as {1}; if any letters look wrong, save it as UTF-8</source>
        <translation>{0} は Unicode ではないため {1} として読みました。文字化けがあれば UTF-8 で保存し直してください</translation>
    </message>
    <message>
        <source>{0} is not a language code; use one such as ja, fr or lv</source>
        <translation>{0} は言語コードではありません。ja、fr、lv などを指定してください</translation>
    </message>
    <message>
        <source>{0} is not a link such as 0-1</source>
        <translation>{0} は 0-1 のような対応の形ではありません</translation>
    </message>
    <message>
        <source>{0} is not an ISO 8601 time</source>
        <translation>{0} は ISO 8601 形式の日時ではありません</translation>
    </message>
    <message>
        <source>{0} is not discarded. Name what to bring back</source>
        <translation>{0} は破棄されていません。元に戻すものを指定してください</translation>
    </message>
    <message>
        <source>{0} is retired. Bring it back, or choose another name</source>
        <translation>{0} は廃止されています。復活させるか、別の名前を付けてください</translation>
    </message>
    <message>
        <source>{0} lacks some word vectors: its annotator needs the encoder</source>
        <translation>{0} には一部の単語ベクトルがありません。作業者にはエンコーダーが必要です</translation>
    </message>
    <message>
        <source>{0} needs a name</source>
        <translation>名前が必要です（{0}）</translation>
    </message>
    <message>
        <source>{0} needs at least one FE</source>
        <translation>{0} には FE が 1 つ以上必要です</translation>
    </message>
    <message>
        <source>{0} verbs cannot be split into {1} packets</source>
        <translation>{0} 個の動詞は {1} 個のパケットに分けられません</translation>
    </message>
    <message>
        <source>{0} {1}. Does it belong to this corpus?</source>
        <translation>{0}: {1}。このコーパスのファイルですか？</translation>
    </message>
    <message>
        <source>{0}, line {1}: ignored {2}, which is no data</source>
        <translation>{0} の {1} 行目: {2} はデータではないため無視しました</translation>
    </message>
    <message>
        <source>{0}, so there is nothing to learn from</source>
        <translation>学習に使えるものがありません（{0}）</translation>
    </message>
    <message>
        <source>{0}, so there is nothing to score</source>
        <translation>採点できるものがありません（{0}）</translation>
    </message>
    <message>
        <source>{0}: KNP failed on {1} {2}, left out here</source>
        <translation>{0}: KNP が解析に失敗した {1} 件（{2}）は除きました</translation>
    </message>
    <message>
        <source>{0}: found no sentence</source>
        <translation>{0}: 文が見つかりません</translation>
    </message>
    <message>
        <source>{0}: found no verb with an argument.
{1}</source>
        <translation>{0}: 項のある動詞が見つかりません。
{1}</translation>
    </message>
    <message>
        <source>{0}: only the first {1} words are used.</source>
        <translation>{0}: 最初の {1} 語だけを使います。</translation>
    </message>
    <message>
        <source>{0}: sentences read: {1}; verbs in them: {2}</source>
        <translation>{0}: 読んだ文 {1}、その中の動詞 {2}</translation>
    </message>
    <message>
        <source>{0}: skipped {1} of {2} sentences</source>
        <translation>{0}: {2} 文のうち {1} 文を読み飛ばしました</translation>
    </message>
    <message>
        <source>{0}; it needs a line for each sentence</source>
        <translation>文ごとに 1 行が必要です（{0}）</translation>
    </message>
    <message>
        <source>λ must lie between 0 and 1, not {0}</source>
        <translation>λ は 0 から 1 の間で指定してください（指定: {0}）</translation>
    </message>
    <message>
        <source>{file}, line {line}</source>
        <translation>{file} の {line} 行目</translation>
    </message>
</context>
</TS>
