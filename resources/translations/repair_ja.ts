<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Chips</name>
    <message>
        <source>Fillers</source>
        <translation>格要素</translation>
    </message>
</context>
<context>
    <name>NewSenseSheet</name>
    <message>
        <source>Add (Enter)</source>
        <translation>追加 (Enter)</translation>
    </message>
    <message>
        <source>Verb</source>
        <translation>動詞</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>格要素</translation>
    </message>
    <message>
        <source>Give typical nouns for each case, with commas between them.</source>
        <translation>格ごとに典型的な名詞を「、」で区切って入力してください。</translation>
    </message>
    <message>
        <source>Add a sense</source>
        <translation>語義を追加</translation>
    </message>
    <message>
        <source>A sense needs a verb, and fillers beside their case&apos;s name.</source>
        <translation>動詞と、格の名前つきの格要素が必要です。</translation>
    </message>
</context>
<context>
    <name>Repairs</name>
    <message>
        <source>It is discarded. Bring it back first.</source>
        <translation>破棄された語義です。先に復帰させてください。</translation>
    </message>
    <message>
        <source>Rename {sense}</source>
        <translation>{sense} の見出しを変更</translation>
    </message>
    <message>
        <source>Type the new name, or choose one</source>
        <translation>新しい見出しを入力するか、候補から選択</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Fixed part</source>
        <translation>固定部分</translation>
    </message>
    <message>
        <source>The fixed part stops being an argument.</source>
        <translation>固定部分は項として扱われなくなります。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
    <message>
        <source>Split those off under this name</source>
        <translation>その用例だけをこの名前で分離する</translation>
    </message>
    <message>
        <source>Rename the whole sense</source>
        <translation>語義全体の名前を変える</translation>
    </message>
    <message>
        <source>Only some uses are {name}</source>
        <translation>「{name}」に当たるのは一部の用例だけです</translation>
    </message>
    <message>
        <source>Join another sense to {sense}</source>
        <translation>{sense} に別の語義を併合</translation>
    </message>
    <message>
        <source>Type to find another spelling of the verb</source>
        <translation>別の表記の動詞は入力して検索</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>格要素</translation>
    </message>
    <message>
        <source>A verdict on either holds for both. Two that differ become a conflict.</source>
        <translation>どちらかの判定は併合後も有効です。判定が異なる場合は不一致になります。</translation>
    </message>
    <message>
        <source>Both verdicts are kept, as a conflict, until you decide again.</source>
        <translation>判定し直すまで、両方の判定が不一致として残ります。</translation>
    </message>
    <message>
        <source>Join them</source>
        <translation>併合する</translation>
    </message>
    <message>
        <source>Leave them apart</source>
        <translation>別々のままにする</translation>
    </message>
    <message>
        <source>The verdicts or their roles differ: {one} and {other}</source>
        <translation>判定または役割が異なります: {one} と {other}</translation>
    </message>
</context>
<context>
    <name>SortingSheet</name>
    <message>
        <source>Apply (Enter)</source>
        <translation>適用 (Enter)</translation>
    </message>
    <message>
        <source>The senses that it gives</source>
        <translation>分割後の語義</translation>
    </message>
    <message>
        <source>Sense</source>
        <translation>語義</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>第1候補のフレーム</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>頻度</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>格要素</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Find a filler (/)</source>
        <translation>格要素を検索 (/)</translation>
    </message>
    <message>
        <source>Suggest (S)</source>
        <translation>分割案 (S)</translation>
    </message>
    <message>
        <source>Multiword (W)</source>
        <translation>連語にする (W)</translation>
    </message>
    <message>
        <source>Drop (D)</source>
        <translation>除外 (D)</translation>
    </message>
    <message>
        <source>Drop the case (Shift+D)</source>
        <translation>格ごと除外 (Shift+D)</translation>
    </message>
    <message>
        <source>Start afresh (0)</source>
        <translation>選択を解除 (0)</translation>
    </message>
    <message>
        <source>Space or a click sends a filler to {group}; 1–9 to that sense. Tab: next case.</source>
        <translation>Space かクリックで格要素を {group} へ、1〜9 でその番号の語義へ送ります。Tab で次の格へ。</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>残す</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Pick fillers below</source>
        <translation>下から格要素を選択</translation>
    </message>
</context>
<context>
    <name>Splitter</name>
    <message>
        <source>No split suggests itself. Pick the fillers.</source>
        <translation>分割案は見つかりませんでした。格要素を選んでください。</translation>
    </message>
    <message>
        <source>Looking for a split</source>
        <translation>分割案を検索中</translation>
    </message>
    <message>
        <source>It has no fillers to split off or drop.</source>
        <translation>分割・除外できる格要素がありません。</translation>
    </message>
    <message>
        <source>Split {sense}, or drop fillers</source>
        <translation>{sense} の分割・格要素の除外</translation>
    </message>
    <message>
        <source>{sense} looks mixed. Enter splits it so</source>
        <translation>{sense} は語義が混在しているようです。Enter で次のように分割します</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
</context>
</TS>
