"""Help and usage errors in the user's language. The text of the help is in `help.toml`."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path

import click

from sortilege.diagnostics import message, suggest
from sortilege.model.texts import Templates, fill


class WrongUsage(click.UsageError):
    def __init__(self, key: str, ctx: click.Context, nearest: str | None = None, **details: object) -> None:
        super().__init__(message(key, language(ctx), **details), ctx)
        self.nearest = nearest


class Command(click.Command):
    allow_extra_args = True

    @classmethod
    def wrapping(cls, plain: click.Command) -> Command:
        return cls(plain.name, plain.context_settings, plain.callback, plain.params)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            left_over = super().parse_args(ctx, args)
        except click.UsageError as error:
            error.ctx = error.ctx or ctx
            raise
        if left_over:
            raise WrongUsage("usage.extra", ctx, name=" ".join(left_over))
        return left_over

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        write_help(ctx, formatter)


def language(ctx: click.Context) -> str:
    return str(ctx.find_root().obj or "en")


@cache
def help_catalogue() -> dict[str, dict[str, Templates]]:
    return tomllib.loads(Path(__file__).with_name("help.toml").read_text(encoding="utf-8"))


def _help(command: click.Command, key: str, lang: str) -> str:
    phrases = help_catalogue()["any"] | help_catalogue()[str(command.name)]
    return fill(phrases[key], lang, {})


def _placeholders(text: str, lang: str) -> str:
    for placeholder, templates in help_catalogue()["placeholders"].items():
        text = text.replace(placeholder, fill(templates, lang, {}))
    return text


def _usage(ctx: click.Context) -> str:
    lang = language(ctx)
    pieces = " ".join(ctx.command.collect_usage_pieces(ctx))
    return message("usage.line", lang, line=f"{ctx.command_path} {_placeholders(pieces, lang)}")


def _option_row(ctx: click.Context, option: click.Option) -> tuple[str, str]:
    lang = language(ctx)
    flags = sorted(option.opts, key=len)
    text = _help(ctx.command, flags[-1], lang)
    if option.required:
        text += " " + message("usage.required", lang)
    elif option.show_default:
        text += " " + message("usage.default", lang, value=option.default)
    value = "" if option.is_flag else " " + _placeholders(option.make_metavar(ctx), lang)
    return ", ".join(flags) + value, text


def write_help(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    lang, command = language(ctx), ctx.command
    formatter.write(_usage(ctx) + "\n\n")
    with formatter.indentation():
        formatter.write_text(_help(command, "about", lang))
    options = [
        param for param in command.get_params(ctx) if isinstance(param, click.Option) and not param.hidden
    ]
    sections = {"usage.options": [_option_row(ctx, option) for option in options]}
    if isinstance(command, click.Group):
        found = filter(None, (command.get_command(ctx, name) for name in command.list_commands(ctx)))
        sections["usage.commands"] = [
            (str(subcommand.name), _help(subcommand, "about", lang).partition("\n\n")[0])
            for subcommand in found
        ]
    for heading, rows in sections.items():
        formatter.write(f"\n{message(heading, lang)}\n")
        with formatter.indentation():
            formatter.write_dl(rows)
    # An example is never wrapped, so that it can be pasted.
    examples = _help(command, "example", lang).split("\n")
    formatter.write(
        f"\n{message('usage.example', lang)}\n" + "".join(f"  {example}\n" for example in examples)
    )


def _bad_value(error: click.BadParameter, lang: str) -> str:
    given = error.param
    if given is None:
        return error.format_message()
    name = max(given.opts, key=len)
    if isinstance(given, click.Argument):
        name = _placeholders(given.human_readable_name, lang)
    if isinstance(error, click.MissingParameter):
        return message("usage.missing", lang, name=name)
    match given.type:
        case click.Choice(choices=choices):
            return message("usage.bad-choice", lang, name=name, choices=", ".join(map(str, choices)))
        case click.IntRange(min=int(low), max=int(high)):
            return message("usage.bad-range", lang, name=name, low=low, high=high)
        case click.types.IntParamType():
            return message("usage.bad-integer", lang, name=name)
        case click.Path() if lang != "en":
            return message("usage.bad-path", lang, name=name)
    return error.format_message()


def explain(error: click.UsageError, lang: str) -> str:
    """What is wrong with a command line, how it should read, and where to learn more."""
    ctx, nearest = error.ctx, getattr(error, "nearest", None)
    flags = {flag: param for param in ctx.command.get_params(ctx) for flag in param.opts} if ctx else {}
    if isinstance(error, click.NoSuchOption):
        text = message("usage.no-option", lang, name=error.option_name)
        nearest = suggest(error.option_name, [flag for flag in flags if flag.startswith("--")])
    elif isinstance(error, click.BadOptionUsage):
        is_flag = getattr(flags.get(error.option_name), "is_flag", False)
        text = message("usage.no-value" if is_flag else "usage.needs-value", lang, name=error.option_name)
    elif isinstance(error, click.BadParameter):
        text = _bad_value(error, lang)
    else:
        text = error.format_message()
    lines = [message("cli.error", lang, text=text)]
    if nearest:
        lines.append("  " + message("did-you-mean", lang, nearest=nearest))
    if ctx:
        lines += ["", _usage(ctx), message("usage.see-help", lang, command=ctx.command_path)]
    return "\n".join(lines)
