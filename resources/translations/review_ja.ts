<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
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
    <name>Question</name>
    <message>
        <source>Save (Enter)</source>
        <translation>保存 (Enter)</translation>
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
</TS>
