"""Messages as data: a name and typed arguments, which each edge words in its reader's language."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, Self, TypeVar, cast

from schotten.core.english import arguments, wording
from schotten.core.errors import nearest, shortened
from schotten.core.fluent import PREFIX, entries

Text = TypeVar("Text", bound=str | None)


class Message(str):
    """As a string it is its English, which is what Python and the command line show."""

    __slots__ = ("args", "name", "vocabulary")

    name: str
    args: dict[str, Any]
    vocabulary: str  # the catalogue of another edition's words, if it is in those

    def __new__(cls, name: str, vocabulary: str = "", /, **args: Any) -> Self:
        message = super().__new__(cls, wording(name, vocabulary)(args))
        message.name, message.args, message.vocabulary = name, args, vocabulary
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Message, self.name, self.vocabulary, **self.args), ()

    def to_dict(self) -> dict[str, Any]:
        types = arguments(self.name)
        args = {name: _as_data(types[name], value) for name, value in self.args.items()}
        data = {"name": self.name, "args": args}
        return data | {"vocabulary": self.vocabulary} if self.vocabulary else data


def reworded(text: Text, vocabulary: str, typed: Callable[[str], str] = str) -> Text:
    """A message, and those inside it, in an edition's words. Anything else stays as it is.

    `typed` rewords the notation that it quotes.
    """
    if not (vocabulary and isinstance(text, Message)):
        return text
    types, args = arguments(text.name), dict(text.args)
    for name, value in args.items():
        if types[name] == "message":
            args[name] = reworded(value, vocabulary, typed)
        elif types[name] == "messages":
            args[name] = [reworded(each, vocabulary, typed) for each in value]
        elif types[name] in ("text", "quoted"):
            args[name] = typed(str(value))
    return cast("Text", Message(text.name, vocabulary, **args))


@contextmanager
def faults_in(vocabulary: str, typed: Callable[[str], str] = str) -> Iterator[None]:
    """Rewords the message of an error that is raised inside."""
    try:
        yield
    except ValueError as fault:
        fault.args = tuple(reworded(each, vocabulary, typed) for each in fault.args)
        raise


def _as_data(kind: str | tuple[str, ...], value: Any) -> Any:
    """Whatever a reader must word, and can't just fill in, is tagged with its type."""
    match kind:
        case tuple():
            return value
        case "number":
            return int(value)
        case "text":
            return str(value)
        case "quoted":
            return shortened(value)
        case "seat":
            return {kind: int(value)}
        case "chance":
            return {kind: float(value)}
        case "card":
            return {kind: str(value)}
        case "cards":
            return {kind: [str(card) for card in value]}
        case "stones":
            return {kind: list(value)}
        case "formation":
            return {kind: value.name, "sum": value.total}
        case "message":
            return {kind: _nested(value)}
    return {kind: [_nested(each) for each in value]}


def _nested(text: str) -> dict[str, Any]:
    return (text if isinstance(text, Message) else Message("verbatim", text=text)).to_dict()


def says(key: str, text: str | None) -> dict[str, Any]:
    """JSON fields: the English under `key`, and beside it the data, if there is any."""
    if isinstance(text, Message):
        return {key: str(text), f"{key}_says": text.to_dict()}
    return {key: text}


def message_of(fault: Exception) -> str:
    """`str(fault)`, but a `Message` if it was raised with one."""
    return fault.args[0] if fault.args and isinstance(fault.args[0], Message) else str(fault)


def together(*sentences: str) -> Message:
    return Message("sentences", parts=sentences)


def with_suggestion(
    message: Message, word: str, choices: Iterable[str], otherwise: Message | None = None
) -> Message:
    """Adds which of the `choices` was probably meant by `word`."""
    choice = nearest(word, choices)
    advice = Message("notation-did-you-mean", word=choice) if choice else otherwise
    return together(message, advice) if advice else message


def catalogue() -> dict[str, Mapping[str, str | tuple[str, ...]]]:
    """The type of each message's arguments: a name, or the choices that it has."""
    names = [entry.removeprefix(PREFIX) for entry in entries() if entry.startswith(PREFIX)]
    return {name: arguments(name) for name in names}
