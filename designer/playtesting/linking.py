"""Has Numba optimise each entry once, as a whole program.

Left alone, Numba optimises and assembles every function together with all that it calls, and again
for each width of integer that it is given, so a deep engine is compiled many times over. This file
reaches into Numba's compiler, which is why pyproject.toml caps its version.
"""

from collections.abc import Callable
from functools import cache
from graphlib import TopologicalSorter
from typing import Any

from numba import types
from numba.core import compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import cpu_target
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import lower_builtin

# Without Numba's runtime nothing can allocate, and no array is reference-counted.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _Part(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into an entry."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self.codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class _Whole(JITCodeLibrary):  # type: ignore[misc]
    def finalize(self) -> None:
        # The linker takes only what is called already, so callers come first.
        *parts, _ = TopologicalSorter(_callees(self, {})).static_order()
        self._linking_libraries[:] = reversed(parts)
        super().finalize()

    def _optimize_final_module(self) -> None:
        # What nothing outside can call, LLVM is free to inline and to reshape.
        for function in self._final_module.functions:
            if function.linkage.name == "linkonce_odr":
                function.linkage = "internal"
        passes, builder = self.codegen._module_pass_manager()
        passes.run(self._final_module, builder)


def _callees(library: Any, found: dict[Any, list[Any]]) -> dict[Any, list[Any]]:
    """What the library calls, and what each part that it reaches calls."""
    found[library] = library._linking_libraries
    for callee in found[library]:
        if isinstance(callee, _Part) and callee not in found:
            _callees(callee, found)
    return found


class WholeProgram(compiler.Compiler):  # type: ignore[misc]
    """The pipeline for an entry."""

    def compile_extra(self, function: Any) -> Any:
        self.state.library = _Whole(self.state.targetctx.codegen(), function.__qualname__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


def link(name: Callable[..., Any], function: Callable[..., Any]) -> None:
    """Where compiled code calls `name`, links in `function`."""

    @cache
    def part(*arguments: Any) -> Any:
        flags, target = compiler.Flags(), cpu_target.target_context
        cpu_target.options.parse_as_flags(flags, OPTIONS | {"nopython": True})
        flags.no_compile = flags.no_cpython_wrapper = flags.no_rewrites = True
        library = _Part(target.codegen(), function.__qualname__)
        return compiler.compile_extra(
            cpu_target.typing_context, target, function, arguments, None, flags, {}, library
        )

    def call(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        callee = part(*signature.args)
        context.add_linking_libs([callee.library])
        return context.call_internal(builder, callee.fndesc, signature, values)

    class Typing(AbstractTemplate):  # type: ignore[misc]
        key = name

        def generic(self, arguments: Any, _: Any) -> Any:
            return part(*map(_widened, arguments)).signature

    infer_global(name, types.Function(Typing))
    lower_builtin(name, types.VarArg(types.Any))(call)


def _widened(argument: Any) -> Any:
    narrow = isinstance(argument, types.Integer) and argument.bitwidth < 64
    return types.int64 if narrow else types.unliteral(argument)
