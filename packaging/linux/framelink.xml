<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-framelink">
    <comment>FrameLink project</comment>
    <comment xml:lang="ja">FrameLink プロジェクト</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="framelink"/>
    <glob pattern="*.framelink"/>
  </mime-type>
</mime-info>
