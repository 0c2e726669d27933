"""What the checked properties of maps, tiles and objects have in common."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from game.errors import unknown


def one_of(what: str, choices: list[str]) -> Any:
    def check(name: str) -> str:
        if name.lower() not in choices:
            raise ValueError(unknown(what, name, choices))
        return name.lower()

    return Annotated[str, AfterValidator(check), Field(json_schema_extra={"enum": list(choices)})]


class Properties(BaseModel):
    """What an author can type in Tiled's Properties panel."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def short_name(cls) -> str:
        """Authors' maps and projects hold names made from this, so never rename a subclass."""
        return cls.__name__.removesuffix("Marking")
