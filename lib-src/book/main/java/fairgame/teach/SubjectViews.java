package fairgame.teach;

import static fairgame.view.Blocks.text;
import static fairgame.view.Inline.names;

import fairgame.bargaining.Bankruptcy;
import fairgame.bargaining.CoalitionGame;
import fairgame.bargaining.Division;
import fairgame.bargaining.Pirates;
import fairgame.bargaining.Ultimatum;
import fairgame.blackjack.Advice;
import fairgame.blackjack.BlackjackResults;
import fairgame.blackjack.BlackjackRules;
import fairgame.blackjack.CountingSystem;
import fairgame.blackjack.Hand;
import fairgame.blackjack.Shoe;
import fairgame.chance.Absorption;
import fairgame.chance.Arrivals;
import fairgame.chance.Balance;
import fairgame.chance.BayesTable;
import fairgame.chance.Distribution;
import fairgame.chance.MarkovChain;
import fairgame.chance.Passage;
import fairgame.chance.Simulation;
import fairgame.chance.Substitution;
import fairgame.craps.CrapsBet;
import fairgame.craps.CrapsRanking;
import fairgame.craps.CrapsTable;
import fairgame.exact.Envelope;
import fairgame.exact.LinearProgram;
import fairgame.exact.Payoffs;
import fairgame.exact.Simplex;
import fairgame.extensive.Behaviour;
import fairgame.extensive.BestReply;
import fairgame.extensive.GameTree;
import fairgame.extensive.Induction;
import fairgame.extensive.TreeEquilibria;
import fairgame.extensive.TreeEquilibrium;
import fairgame.extensive.TreeSolution;
import fairgame.ladder.Forecast;
import fairgame.ladder.Ladder;
import fairgame.monty.MontyHall;
import fairgame.nature.Appraisal;
import fairgame.nature.Choice;
import fairgame.nature.Decision;
import fairgame.nature.Experiment;
import fairgame.poker.OneCardPoker;
import fairgame.strategic.BestReplies;
import fairgame.strategic.Dominance;
import fairgame.strategic.Equilibrium;
import fairgame.strategic.EquilibriumSet;
import fairgame.strategic.Findings;
import fairgame.strategic.GameSolution;
import fairgame.strategic.MatrixGame;
import fairgame.strategic.Mix;
import fairgame.strategic.NormalForm;
import fairgame.strategic.SupportEnumeration;
import fairgame.view.Grid;
import fairgame.view.Notation;
import fairgame.view.View;
import java.util.List;
import java.util.function.Function;

/** Which view belongs to which of the library's types. */
public final class SubjectViews {
    private record Entry<T>(Class<T> type, Function<T, View> view) {
        View of(Object value) {
            return view.apply(type.cast(value));
        }
    }

    private static final List<Entry<?>> ENTRIES = List.of(
            new Entry<>(Payoffs.class, Grid::of),
            new Entry<>(Envelope.class, ProgramViews::envelope),
            new Entry<>(LinearProgram.Optimum.class, ProgramViews::optimum),
            new Entry<>(Simplex.class, ProgramViews::tableaux),
            new Entry<>(Distribution.class, each -> ChanceViews.distribution((Distribution<?>) each)),
            new Entry<>(Distribution.Steps.class, ChanceViews::sums),
            new Entry<>(BayesTable.class, table -> ChanceViews.bayes((BayesTable<?>) table)),
            new Entry<>(Simulation.class, ChanceViews::simulation),
            new Entry<>(Arrivals.class, ChanceViews::arrivals),
            new Entry<>(Passage.class, ChanceViews::passage),
            new Entry<>(MarkovChain.Steps.class, ChainWorking::all),
            new Entry<>(Absorption.class, ChainWorking::absorption),
            new Entry<>(Balance.class, ChainWorking::stationary),
            new Entry<>(Substitution.class, equations -> ChainWorking.solved("x", equations)),
            new Entry<>(MatrixGame.class, game -> Grid.of(game.payoffs())),
            new Entry<>(Mix.class, mix -> MatrixGameViews.mixes(List.of(mix))),
            new Entry<>(GameSolution.class, MatrixGameViews::solution),
            new Entry<>(GameSolution.Steps.class, MatrixGameWorking::of),
            new Entry<>(MatrixGame.Dominated.class, dominated -> text("{}", MatrixGameViews.sentence(dominated))),
            new Entry<>(NormalForm.class, NormalFormViews::table),
            new Entry<>(BestReplies.class, NormalFormViews::bestReplies),
            new Entry<>(BestReplies.Diagram.class, ReplyDiagram::of),
            new Entry<>(NormalForm.Verdict.class, NormalFormViews::verdict),
            new Entry<>(Equilibrium.class, one -> NormalFormViews.equilibria(List.of(one))),
            new Entry<>(EquilibriumSet.class, set -> NormalFormViews.sets(List.of(set))),
            new Entry<>(Findings.class, NormalFormViews::findings),
            new Entry<>(SupportEnumeration.class, NormalFormWorking::of),
            new Entry<>(Dominance.Step.class, step -> text("{}.", DominanceViews.clause(step))),
            new Entry<>(Dominance.Elimination.class, DominanceViews::elimination),
            new Entry<>(GameTree.class, TreeViews::tree),
            new Entry<>(Behaviour.class, TreeViews::behaviour),
            new Entry<>(TreeSolution.class, TreeViews::solution),
            new Entry<>(BestReply.class, TreeViews::reply),
            new Entry<>(Induction.class, InductionViews::result),
            new Entry<>(Induction.Stage.class, stage -> InductionViews.stage(stage.induction(), stage.rounds())),
            new Entry<>(Induction.Steps.class, steps -> InductionViews.steps(steps.induction())),
            new Entry<>(TreeEquilibria.class, ThreatViews::list),
            new Entry<>(TreeEquilibrium.class, one -> ThreatViews.explained("", one.steps())),
            new Entry<>(TreeEquilibrium.Steps.class, steps -> ThreatViews.explained("", steps)),
            new Entry<>(Decision.class, DecisionViews::decision),
            new Entry<>(Choice.class, DecisionViews::choice),
            new Entry<>(Choice.Steps.class, DecisionViews::working),
            new Entry<>(Decision.Comparison.class, DecisionViews::comparison),
            new Entry<>(Decision.Hedge.class, DecisionViews::hedge),
            new Entry<>(Experiment.class, RiskViews::experiment),
            new Entry<>(Experiment.Steps.class, steps -> RiskViews.working(steps.experiment())),
            new Entry<>(Appraisal.class, RiskViews::appraisal),
            new Entry<>(Pirates.class, pirates -> BargainingViews.division(pirates.solve())),
            new Entry<>(Division.class, BargainingViews::division),
            new Entry<>(Pirates.Steps.class, BargainingViews::steps),
            new Entry<>(Ultimatum.class, BargainingViews::ultimatum),
            new Entry<>(Bankruptcy.class, BargainingViews::bankruptcy),
            new Entry<>(Bankruptcy.Steps.class, BargainingViews::talmud),
            new Entry<>(CoalitionGame.class, game -> text("A game of coalitions among {}.", names(game.players()))),
            new Entry<>(CoalitionGame.Nucleolus.class, BargainingViews::nucleolus),
            new Entry<>(OneCardPoker.class, TreeViews::poker),
            new Entry<>(MontyHall.class, ChanceViews::monty),
            new Entry<>(CrapsBet.class, CrapsViews::bet),
            new Entry<>(CrapsRanking.class, ranking -> CrapsViews.edges(ranking).drawnAs(CrapsViews.bars(ranking))),
            new Entry<>(CrapsTable.class, CrapsViews::table),
            new Entry<>(BlackjackRules.class, rules -> text("{}", rules)),
            new Entry<>(Hand.class, hand -> text("{}: {} {}", hand, hand.isSoft() ? "soft" : "hard", hand.total())),
            new Entry<>(Shoe.class, BlackjackViews::shoe),
            new Entry<>(CountingSystem.class, system -> BlackjackViews.byCard("tag", system::tag)),
            new Entry<>(Advice.class, BlackjackViews::advice),
            new Entry<>(BlackjackResults.class, BlackjackViews::results),
            new Entry<>(Ladder.class, LadderViews::ladder),
            new Entry<>(Forecast.class, LadderViews::forecast));

    private SubjectViews() {}

    /** Whether the value is of one of these types. */
    public static boolean knows(Object value) {
        return ENTRIES.stream().anyMatch(entry -> entry.type.isInstance(value));
    }

    /** The view of such a value. If any number in it was typed as a decimal, all are written so. */
    public static View of(Object value) {
        View view = ENTRIES.stream()
                .filter(entry -> entry.type.isInstance(value))
                .findFirst()
                .orElseThrow()
                .of(value);
        return Notation.uniform(view);
    }
}
