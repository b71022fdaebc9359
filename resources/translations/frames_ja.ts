<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Actions</name>
    <message>
        <source>New Frame…</source>
        <translation>新しいフレーム…</translation>
    </message>
    <message>
        <source>Edit Frame or Add an FE…</source>
        <translation>フレームの編集・FE の追加…</translation>
    </message>
</context>
<context>
    <name>AdditionsForm</name>
    <message>
        <source>FrameNet&apos;s FEs</source>
        <translation>FrameNet の FE</translation>
    </message>
</context>
<context>
    <name>EffectsCard</name>
    <message>
        <source>What this touches</source>
        <translation>影響する範囲</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Its link</source>
        <translation>リンクへの影響</translation>
    </message>
    <message>
        <source>No link is touched.</source>
        <translation>影響を受けるリンクはありません。</translation>
    </message>
    <message>
        <source>Links: {count:,}.</source>
        <translation>リンク: {count:,} 件。</translation>
    </message>
    <message>
        <source>Those that lose their frame or an FE: {count:,}.</source>
        <translation>うちフレームまたは FE を失うもの: {count:,} 件。</translation>
    </message>
    <message>
        <source>Checked sentences that lose a label: {count:,}.</source>
        <translation>ラベルを失う確認済みの文: {count:,} 件。</translation>
    </message>
    <message>
        <source>Frames that inherit from it: {frames}.</source>
        <translation>このフレームを継承するフレーム: {frames}。</translation>
    </message>
    <message>
        <source>loses its frame</source>
        <translation>フレームを失う</translation>
    </message>
    <message>
        <source>loses {element}</source>
        <translation>{element} を失う</translation>
    </message>
    <message>
        <source>stays</source>
        <translation>そのまま</translation>
    </message>
</context>
<context>
    <name>ElementRow</name>
    <message>
        <source>Name of the FE</source>
        <translation>FE の名前</translation>
    </message>
    <message>
        <source>Coreness</source>
        <translation>コア性</translation>
    </message>
    <message>
        <source>Inherits</source>
        <translation>継承元</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定義</translation>
    </message>
    <message>
        <source>Remove this FE</source>
        <translation>この FE を削除</translation>
    </message>
</context>
<context>
    <name>ElementRows</name>
    <message>
        <source>FEs</source>
        <translation>FE</translation>
    </message>
    <message>
        <source>FE</source>
        <translation>FE</translation>
    </message>
    <message>
        <source>Coreness</source>
        <translation>コア性</translation>
    </message>
    <message>
        <source>Inherits</source>
        <translation>継承元</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定義</translation>
    </message>
</context>
<context>
    <name>FrameEditor</name>
    <message>
        <source>Add FEs to {frame}</source>
        <translation>{frame} に FE を追加</translation>
    </message>
    <message>
        <source>Edit Frame</source>
        <translation>フレームの編集</translation>
    </message>
    <message>
        <source>New Frame</source>
        <translation>新しいフレーム</translation>
    </message>
    <message>
        <source>Its definitions conflict. Saving settles that.</source>
        <translation>定義に不一致があります。保存するとこの定義に決まります。</translation>
    </message>
    <message>
        <source>Bring Back</source>
        <translation>復帰</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>&amp;Retire…</source>
        <translation>廃止(&amp;R)…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>廃止</translation>
    </message>
    <message>
        <source>Undo takes this back, and the links with it.</source>
        <translation>「元に戻す」でリンクごと取り消せます。</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>保存中</translation>
    </message>
</context>
<context>
    <name>FrameForm</name>
    <message>
        <source>Such as Putting_on_footwear</source>
        <translation>例: Putting_on_footwear</translation>
    </message>
    <message>
        <source>The more general frame, if there is one</source>
        <translation>より一般的なフレーム（任意）</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>親フレーム</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定義</translation>
    </message>
</context>
<context>
    <name>SensesCard</name>
    <message>
        <source>Link these to it</source>
        <translation>このフレームにリンクする格フレーム</translation>
    </message>
    <message>
        <source>The ticked ones are approved in bulk, with the FEs that the ranker gives them.</source>
        <translation>チェックした格フレームを、ランカーが選んだ FE で一括承認します。</translation>
    </message>
    <message>
        <source>Case frame</source>
        <translation>格フレーム</translation>
    </message>
    <message>
        <source>Fillers</source>
        <translation>格要素</translation>
    </message>
</context>
<context>
    <name>_Form</name>
    <message>
        <source>&amp;Add an FE</source>
        <translation>FE を追加(&amp;A)</translation>
    </message>
</context>
</TS>
