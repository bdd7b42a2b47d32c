refute_part(runner USES program)
