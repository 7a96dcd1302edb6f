package dev.chunkscope.report;

import dev.chunkscope.analysis.diagnosis.Advice;
import dev.chunkscope.analysis.diagnosis.Diagnosis;
import dev.chunkscope.analysis.diagnosis.Evidence;
import dev.chunkscope.analysis.diagnosis.Finding;
import dev.chunkscope.analysis.diagnosis.FindingText;
import dev.chunkscope.analysis.diagnosis.Gain;
import dev.chunkscope.analysis.diagnosis.Price;
import dev.chunkscope.analysis.diagnosis.Remedy;
import dev.chunkscope.census.ArchetypeInfo;
import java.util.Optional;

/** A finding for programs: its keys in JSON. */
final class FindingData {
  private final FindingText text;

  FindingData(Diagnosis diagnosis) {
    text = new FindingText(diagnosis);
  }

  Json json(Finding finding) {
    Json json =
        new Json()
            .put("rule", finding.rule().id())
            .put("subjects", text.subjectsOf(finding))
            .put("summary", finding.summary())
            .put("cause", finding.cause())
            .put("fix", finding.fix().text());
    return withAdvice(json, finding.fix())
        .put("systems", finding.systems())
        .put("callSites", finding.sites())
        .array(
            "walkedBy",
            finding.walkers(),
            it -> new Json().put("name", it.system()).put("medianNanos", it.medianNanos()))
        .put("options", finding.otherWays().stream().map(FindingText::withPrice).toList())
        .array(
            "otherWays",
            finding.otherWays(),
            way -> withAdvice(new Json().put("text", way.text()), way))
        .array("evidence", finding.evidence(), FindingData::evidence)
        .put("archetypeIds", finding.archetypes().stream().map(ArchetypeInfo::id).toList());
  }

  private Json withAdvice(Json json, Advice advice) {
    Optional<Price> price = advice.price();
    json.put("remedy", advice.remedy().map(Remedy::id))
        .put("whatif", text.argumentsOf(advice))
        .put("savesBytes", price.filter(Price::canBeTried).map(Price::savesBytes))
        .put("ownSavesBytes", price.map(Price::ownSavesBytes));
    price
        .map(Price::gain)
        .ifPresentOrElse(
            gain -> json.object("gain", gain(gain)), () -> json.put("gain", Optional.empty()));
    return json.put(
            "edit",
            Optional.of(FindingText.editText(advice.edits())).filter(edit -> !edit.isEmpty()))
        .put("cautions", advice.cautions());
  }

  private static Json gain(Gain gain) {
    return new Json()
        .put("unit", gain.unit().key())
        .put("before", gain.before())
        .put("after", gain.after());
  }

  private static Json evidence(Evidence evidence) {
    return new Json()
        .put("label", evidence.label())
        .put("value", evidence.text())
        .put("number", evidence.value())
        .put("unit", evidence.unit().key())
        .put("of", evidence.whole());
  }
}
