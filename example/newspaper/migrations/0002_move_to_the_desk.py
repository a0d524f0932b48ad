"""Moves the paper's own puzzles to the desk, and keeps each result under its puzzle's day."""

from typing import Any

from django.db import migrations, models

from grouping.engine.formats import puzzle_to_dict, read_puzzles


def move_puzzles(apps: Any, schema_editor: object) -> None:
    desk = apps.get_model("grouping_desk", "ScheduledPuzzle")
    for old in apps.get_model("newspaper", "ScheduledPuzzle").objects.all():
        content = puzzle_to_dict(read_puzzles(old.text.encode()).puzzles[0])
        content = {key: value for key, value in content.items() if key not in ("date", "title")}
        desk.objects.create(pk=old.pk, day=old.day, title=old.title, content=content)
        old.result_set.update(day=old.day, is_over=True)
    # Editors' permissions and the admin's history hang on the model's content type.
    types = apps.get_model("contenttypes", "ContentType").objects.filter(model="scheduledpuzzle")
    if not types.filter(app_label="grouping_desk").exists():
        types.filter(app_label="newspaper").update(app_label="grouping_desk")


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("grouping_desk", "0001_initial"),
        ("newspaper", "0001_initial"),
    ]

    operations = [
        migrations.AddField("result", "day", models.DateField(null=True)),
        migrations.AddField("result", "guesses", models.JSONField(default=dict)),
        migrations.AddField("result", "hints", models.PositiveIntegerField(default=0)),
        migrations.AddField("result", "is_over", models.BooleanField(default=False)),
        migrations.AlterField("result", "points", models.PositiveIntegerField(default=0)),
        migrations.RunPython(move_puzzles),
        migrations.AlterField("result", "day", models.DateField()),
        migrations.RemoveConstraint("result", "one_result"),
        migrations.RemoveField("result", "puzzle"),
        migrations.AddConstraint(
            "result", models.UniqueConstraint(fields=("member", "day"), name="one_result")
        ),
        migrations.DeleteModel("ScheduledPuzzle"),
    ]
