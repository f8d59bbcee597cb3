import pytest

from schotten.core import files, folders


def test_a_new_file_never_replaces_one(tmp_path):
    paths = [files.create_file(tmp_path / "game.txt", text) for text in "abc"]
    assert [path.name for path in paths] == ["game.txt", "game-2.txt", "game-3.txt"]
    assert [path.read_text() for path in paths] == list("abc")


def test_replacing_keeps_links_and_permissions(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o600)
    link.symlink_to(target)
    files.replace_file(link, "new")
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("new", 0o600)
    assert link.is_symlink()
    assert set(tmp_path.iterdir()) == {link, target}


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def half_written(path, text):
        path.write_text(text[:1])
        raise OSError(28, "No space left on device")

    target = files.create_file(tmp_path / "game.txt", "old")
    monkeypatch.setattr(files, "_write_new", half_written)
    with pytest.raises(OSError, match=r"No space.*game\.txt"):
        files.replace_file(target, "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_tests_have_their_own_data_folder(tmp_path):
    assert folders.data_folder().is_relative_to(tmp_path)
