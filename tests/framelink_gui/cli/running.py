from click.testing import CliRunner

from framelink_gui.__main__ import framelink


def run(*arguments, code=0):
    result = CliRunner().invoke(framelink, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result
