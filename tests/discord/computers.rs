use crate::standin::*;

#[tokio::test]
async fn one_person_plays_three_computers_within_the_rate_limits_and_has_a_rematch() {
    let (discord, _bot) = start_bot("RULES__DICE=1").await;
    discord.state().rate_limits = true;
    let table = Table::new(&discord, 1);
    table.command(table.host(), "start computers:8").await.privately("0 to 7");
    table.gather("start computers:2 level:hard").await;
    table.press(table.host(), "Add computer").await;
    table.press(table.host(), "Level: hard").await;
    table.press(table.host(), "Begin").await;
    assert_eq!(table.finish().await.text().matches("** 🤖").count(), 3);
    table.press(table.host(), "Rematch").await;
    let lobby = table.showing("Join").await.text();
    assert_eq!(["(hard)", "(easy)"].map(|level| lobby.matches(level).count()), [2, 1]);
    assert!(discord.state().requests.iter().all(|(_, status)| *status < 400));
}
