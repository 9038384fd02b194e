import gc
from types import FunctionType, MethodType

from tests.support import Page


def test_moves_leave_no_functions_behind():
    table = Page("wizarding/table").do("start", sample=True)

    def functions_after(moves):
        for _ in range(moves):
            table.do("next_scene").do("undo")
        gc.collect()
        return sum(type(each) in (FunctionType, MethodType) for each in gc.get_objects())

    assert functions_after(2) >= functions_after(10)
